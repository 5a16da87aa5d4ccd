import {
  HttpStatus,
  Inject,
  Injectable,
  UseInterceptors,
  applyDecorators,
  type CallHandler,
  type ExecutionContext,
  type NestInterceptor,
} from '@nestjs/common';
import { ApiBody } from '@nestjs/swagger';
import { raw, type Request, type Response } from 'express';
import type { Observable } from 'rxjs';
import { BAD_FIELD, Responses, schemaRef, type SchemaName } from '../openapi/operation';
import { OPTIONS, type ScoresOptions } from '../options';
import { HttpProblem } from './problem';

export const MEGABYTE = 2 ** 20;

/** Reads the body's bytes. Interceptors run after guards, so a refused caller's is never read. */
export function JsonBody(
  schema: SchemaName,
  example: object,
  maxBytesOf: (options: ScoresOptions) => number,
): MethodDecorator {
  @Injectable()
  class BodyInterceptor implements NestInterceptor {
    constructor(@Inject(OPTIONS) private readonly options: ScoresOptions) {}

    async intercept(context: ExecutionContext, next: CallHandler): Promise<Observable<unknown>> {
      const http = context.switchToHttp();
      await readBody(http.getRequest(), http.getResponse(), maxBytesOf(this.options));
      return next.handle();
    }
  }
  return applyDecorators(
    UseInterceptors(BodyInterceptor),
    ApiBody({ schema: schemaRef(schema), examples: { [schema]: { value: example } } }),
    Responses({ ...BAD_FIELD, 415: 'The body is not application/json.' }),
  );
}

async function readBody(request: Request, response: Response, maxBytes: number): Promise<void> {
  if (!/^application\/json\s*(;|$)/i.test(request.get('Content-Type') ?? '')) {
    throw new HttpProblem(
      HttpStatus.UNSUPPORTED_MEDIA_TYPE,
      '"Content-Type" must be application/json.',
    );
  }
  const error = await new Promise<unknown>((resolve) => {
    raw({ type: () => true, limit: maxBytes })(request, response, resolve);
  });
  request.body ??= Buffer.alloc(0);
  if (!error) return;

  const { status, message } = error as { status: HttpStatus; message: string };
  const limit = maxBytes % MEGABYTE === 0 ? `${maxBytes / MEGABYTE} MB` : `${maxBytes} bytes`;
  throw status === HttpStatus.PAYLOAD_TOO_LARGE
    ? new HttpProblem(status, `The body must be at most ${limit}.`)
    : new HttpProblem(HttpStatus.BAD_REQUEST, `The body cannot be read: ${message}.`);
}
