import { signedInId } from '@breakroom/storage';
import { Inject, Injectable } from '@nestjs/common';
import type { Request } from 'express';
import { isFromAnotherOrigin } from '../http/origin';
import { ProxyHeaders } from '../http/proxy-headers';
import { OPTIONS, type ServerOptions } from '../options';
import { AdminTokenService } from './admin-token.service';

/** An administrator is whoever has the token, or one of `--admins` on the site's own pages. */
@Injectable()
export class AdminAccess {
  constructor(
    @Inject(OPTIONS) private readonly options: ServerOptions,
    private readonly headers: ProxyHeaders,
    private readonly tokens: AdminTokenService,
  ) {}

  async of(request: Request): Promise<'admin' | 'other-origin' | 'none'> {
    const caller = this.headers.callerOf(request);
    const isListed =
      this.options.admins?.some((admin) => signedInId(admin) === caller.playerId) ?? false;
    if (isListed && !isFromAnotherOrigin(request)) return 'admin';
    if (await this.tokens.isRight(tokensIn(request), caller.address)) return 'admin';
    return isListed ? 'other-origin' : 'none';
  }
}

/** A sign-on proxy may put a token of its own in Authorization, so either header will do. */
function tokensIn(request: Request): string[] {
  const bearer = /^Bearer +(.+)$/i.exec(request.get('Authorization') ?? '')?.[1];
  return [bearer ?? '', request.get('X-Admin-Token') ?? ''].filter((token) => token !== '');
}
