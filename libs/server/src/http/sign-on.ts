import {
  HttpStatus,
  Inject,
  Injectable,
  createParamDecorator,
  type CanActivate,
  type ExecutionContext,
  type PipeTransform,
} from '@nestjs/common';
import type { Request } from 'express';
import { HttpProblem } from './problem';
import { OPTIONS, type ServerOptions } from '../options';
import type { Caller } from './caller';
import { ProxyHeaders } from './proxy-headers';

const FromRequest = createParamDecorator((_, context) =>
  context.switchToHttp().getRequest<Request>(),
);

@Injectable()
class CallerPipe implements PipeTransform<Request, Caller> {
  constructor(private readonly headers: ProxyHeaders) {}

  transform(request: Request): Caller {
    return this.headers.callerOf(request);
  }
}

/** Gives a route's parameter the `Caller`. */
export function CurrentCaller(): ParameterDecorator {
  return FromRequest(CallerPipe);
}

/** Refuses a request with no player, where the host has sign-on. */
@Injectable()
export class SignedInGuard implements CanActivate {
  constructor(
    @Inject(OPTIONS) private readonly options: ServerOptions,
    private readonly headers: ProxyHeaders,
  ) {}

  canActivate(context: ExecutionContext): boolean {
    const { userHeader } = this.options;
    if (!userHeader || this.headers.callerOf(context.switchToHttp().getRequest()).player)
      return true;
    throw new HttpProblem(
      HttpStatus.UNAUTHORIZED,
      `"${userHeader}" is missing: sign in through the company's proxy.`,
    );
  }
}
