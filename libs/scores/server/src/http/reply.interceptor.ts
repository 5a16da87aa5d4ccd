import type { CallHandler, ExecutionContext, HttpStatus, NestInterceptor } from '@nestjs/common';
import type { Response } from 'express';
import { map, type Observable } from 'rxjs';

/** For a route whose status or headers depend on the request. */
export interface Reply<Body> {
  readonly body: Body;
  readonly status?: HttpStatus;
  readonly headers?: Readonly<Record<string, string>>;
}

export class ReplyInterceptor implements NestInterceptor {
  intercept(context: ExecutionContext, next: CallHandler<Reply<unknown>>): Observable<unknown> {
    const response = context.switchToHttp().getResponse<Response>();
    return next.handle().pipe(
      map(({ body, status = response.statusCode, headers = {} }) => {
        response.status(status).set(headers);
        return body;
      }),
    );
  }
}
