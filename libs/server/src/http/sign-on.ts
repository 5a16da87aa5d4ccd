import { Database, findByKey } from '@breakroom/storage';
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
import { isFromAnotherOrigin } from './origin';
import { keyDigest, sentKey } from './player-key';
import { ProxyHeaders } from './proxy-headers';

const FromRequest = createParamDecorator((_, context) =>
  context.switchToHttp().getRequest<Request>(),
);

@Injectable()
class CallerPipe implements PipeTransform<Request, Promise<Caller>> {
  constructor(
    @Inject(OPTIONS) private readonly options: ServerOptions,
    private readonly headers: ProxyHeaders,
    private readonly database: Database,
  ) {}

  async transform(request: Request): Promise<Caller> {
    const caller = this.headers.callerOf(request);
    caller.key = sentKey(request);
    if (caller.key?.text && !this.options.userHeader && !caller.name)
      caller.holder = await findByKey(this.database.read, keyDigest(caller.key.text));
    return caller;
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

/** A browser sends a sign-in or a cookie with any page's request, so those count only from the site's own. */
@Injectable()
export class OwnPageGuard implements CanActivate {
  constructor(@Inject(OPTIONS) private readonly options: ServerOptions) {}

  canActivate(context: ExecutionContext): boolean {
    const request = context.switchToHttp().getRequest<Request>();
    const { userHeader, nameHeader } = this.options;
    const hasOwnKey = !(userHeader ?? nameHeader) && sentKey(request)?.isFromCookie === false;
    if (hasOwnKey || !isFromAnotherOrigin(request)) return true;
    throw new HttpProblem(
      HttpStatus.FORBIDDEN,
      `"Origin" is not this site. If this is the site's own page, the proxy must pass on the Host header.`,
    );
  }
}
