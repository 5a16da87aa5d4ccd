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
import { Caller } from './caller';

const FromRequest = createParamDecorator((_, context) =>
  context.switchToHttp().getRequest<Request>(),
);

@Injectable()
class CallerPipe implements PipeTransform<Request, Caller> {
  constructor(@Inject(OPTIONS) private readonly options: ServerOptions) {}

  transform(request: Request): Caller {
    return new Caller(request, this.options);
  }
}

/** Gives a route's parameter the `Caller`. */
export function CurrentCaller(): ParameterDecorator {
  return FromRequest(CallerPipe);
}

/** Refuses a request with no player, where the host has sign-on. */
@Injectable()
export class SignedInGuard implements CanActivate {
  constructor(@Inject(OPTIONS) private readonly options: ServerOptions) {}

  canActivate(context: ExecutionContext): boolean {
    const { userHeader } = this.options;
    const { player } = new Caller(context.switchToHttp().getRequest(), this.options);
    if (userHeader === undefined || player !== undefined) return true;
    throw new HttpProblem(
      HttpStatus.UNAUTHORIZED,
      `"${userHeader}" is missing: sign in through the company's proxy.`,
    );
  }
}
