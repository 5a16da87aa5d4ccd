import {
  HttpStatus,
  Inject,
  Injectable,
  type CanActivate,
  type ExecutionContext,
} from '@nestjs/common';
import type { Request } from 'express';
import { hash, timingSafeEqual } from 'node:crypto';
import { HttpProblem } from '../http/problem';
import { OPTIONS, type ScoresOptions } from '../options';

@Injectable()
export class AdminGuard implements CanActivate {
  constructor(@Inject(OPTIONS) private readonly options: ScoresOptions) {}

  canActivate(context: ExecutionContext): boolean {
    const request = context.switchToHttp().getRequest<Request>();
    const bearer = /^Bearer +(.+)$/i.exec(request.get('Authorization') ?? '')?.[1];
    // A sign-on proxy may put a token of its own in Authorization, so either header will do.
    if (this.matches(bearer) || this.matches(request.get('X-Admin-Token'))) return true;
    throw new HttpProblem(
      HttpStatus.UNAUTHORIZED,
      '"Authorization: Bearer" or "X-Admin-Token" must hold the token that the server was given ' +
        'in BREAKROOM_ADMIN_TOKEN.',
      { headers: { 'WWW-Authenticate': 'Bearer' } },
    );
  }

  private matches(offered: string | undefined): boolean {
    const { adminToken } = this.options;
    if (!offered || !adminToken) return false;
    return timingSafeEqual(hash('sha256', offered, 'buffer'), hash('sha256', adminToken, 'buffer'));
  }
}
