import {
  HttpStatus,
  Injectable,
  UseGuards,
  applyDecorators,
  type CanActivate,
  type ExecutionContext,
} from '@nestjs/common';
import { ApiSecurity, ApiTags } from '@nestjs/swagger';
import type { Request, Response } from 'express';
import { HttpProblem } from '../http/problem';
import { Responses } from '../openapi/operation';
import { AdminAccess } from './admin-access';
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

@Injectable()
class AdminGuard implements CanActivate {
  constructor(private readonly access: AdminAccess) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const http = context.switchToHttp();
    http.getResponse<Response>().setHeader('Cache-Control', 'no-store');
    const access = await this.access.of(http.getRequest<Request>());
    if (access === 'admin') return true;
    if (access === 'other-origin') {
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
