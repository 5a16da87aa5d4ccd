import { signedInId } from '@breakroom/storage';
import {
  HttpStatus,
  Inject,
  Injectable,
  UseGuards,
  applyDecorators,
  type CanActivate,
  type ExecutionContext,
} from '@nestjs/common';
import { ApiSecurity, ApiTags } from '@nestjs/swagger';
import type { Request } from 'express';
import { isFromAnotherOrigin } from '../http/origin';
import { HttpProblem } from '../http/problem';
import { ProxyHeaders } from '../http/proxy-headers';
import { Responses } from '../openapi/operation';
import { OPTIONS, type ServerOptions } from '../options';
import { AdminTokenService } from './admin-token.service';
import { KnownParametersGuard } from './known-parameters.guard';

/** For a controller whose routes are all for administrators. */
export function ForAdministrators(): ClassDecorator {
  return applyDecorators(
    ApiTags('Administration'),
    UseGuards(AdminGuard, KnownParametersGuard),
    ApiSecurity('adminHeader'),
    ApiSecurity('bearer'),
    Responses({
      400: 'A parameter is unknown, or a field is missing, mistyped or malformed.',
      401: 'The admin token is wrong, missing or unset, and the caller is not in --admins.',
      403: "Another origin's page is acting in a signed-in administrator's name.",
      429: 'This address has sent too many wrong tokens.',
    }),
  );
}

/** Lets in whoever has the token, and those of `--admins` who are on the site's own pages. */
@Injectable()
class AdminGuard implements CanActivate {
  constructor(
    @Inject(OPTIONS) private readonly options: ServerOptions,
    private readonly headers: ProxyHeaders,
    private readonly tokens: AdminTokenService,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const request = context.switchToHttp().getRequest<Request>();
    const caller = this.headers.callerOf(request);
    const isListed =
      this.options.admins?.some((admin) => signedInId(admin) === caller.playerId) ?? false;
    if (isListed && !isFromAnotherOrigin(request)) return true;
    if (await this.tokens.isRight(tokensIn(request), caller.address)) return true;
    if (isListed) {
      throw new HttpProblem(
        HttpStatus.FORBIDDEN,
        '"Origin" is not this site, so signing in is not enough: send the admin token. If this is ' +
          "the site's own page, the proxy must pass on the Host header.",
      );
    }
    throw new HttpProblem(
      HttpStatus.UNAUTHORIZED,
      '"Authorization: Bearer" or "X-Admin-Token" must hold the token that the server was given ' +
        'in BREAKROOM_ADMIN_TOKEN. Without that, it is in admin-token in the data folder.',
      { headers: { 'WWW-Authenticate': 'Bearer' } },
    );
  }
}

/** A sign-on proxy may put a token of its own in Authorization, so either header will do. */
function tokensIn(request: Request): string[] {
  const bearer = /^Bearer +(.+)$/i.exec(request.get('Authorization') ?? '')?.[1];
  return [bearer ?? '', request.get('X-Admin-Token') ?? ''].filter((token) => token !== '');
}
