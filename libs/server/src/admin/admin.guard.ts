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
import { hash, timingSafeEqual } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { Caller } from '../callers/caller';
import { MinuteWindow } from '../callers/minute-window';
import { HttpProblem } from '../http/problem';
import { Responses } from '../openapi/operation';
import { OPTIONS, type ScoresOptions } from '../options';

const WRONG_TOKENS_A_MINUTE = 5;
const SLOW_ANSWER_MS = 1000;

/** For a controller whose routes are all for administrators. */
export function ForAdministrators(): ClassDecorator {
  return applyDecorators(
    ApiTags('Administration'),
    UseGuards(AdminGuard),
    ApiSecurity('adminHeader'),
    ApiSecurity('bearer'),
    Responses({
      401: 'The admin token is wrong, missing or unset, and the caller is not in --admins.',
      403: "Another origin's page is acting in a signed-in administrator's name.",
    }),
  );
}

/** Lets in whoever has the token, and those of `--admins` who are on the site's own pages. */
@Injectable()
export class AdminGuard implements CanActivate {
  private readonly wrongTokens = new MinuteWindow(WRONG_TOKENS_A_MINUTE);

  constructor(@Inject(OPTIONS) private readonly options: ScoresOptions) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const request = context.switchToHttp().getRequest<Request>();
    const caller = new Caller(request, this.options);
    const isListed = this.options.admins?.some((admin) => admin === caller.player) ?? false;
    if (isListed && !isFromAnotherOrigin(request)) return true;
    if (await this.hasToken(request, caller.address)) return true;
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
        'in BREAKROOM_ADMIN_TOKEN.',
      { headers: { 'WWW-Authenticate': 'Bearer' } },
    );
  }

  private async hasToken(request: Request, address: string): Promise<boolean> {
    const bearer = /^Bearer +(.+)$/i.exec(request.get('Authorization') ?? '')?.[1];
    // A sign-on proxy may put a token of its own in Authorization, so either header will do.
    const offered = [bearer, request.get('X-Admin-Token')].filter((token) => !!token);
    if (offered.length === 0) return false;

    const isSlowed = this.wrongTokens.waitFor(address, performance.now()) > 0;
    const isRight = offered.some((token) => this.matches(token));
    if (!isRight) this.wrongTokens.spend(address, performance.now());
    // The right token waits too, or a quick answer would tell a guesser which one it was.
    if (isSlowed) await setTimeout(SLOW_ANSWER_MS);
    return isRight;
  }

  private matches(offered: string | undefined): boolean {
    const { adminToken } = this.options;
    if (!offered || !adminToken) return false;
    return timingSafeEqual(hash('sha256', offered, 'buffer'), hash('sha256', adminToken, 'buffer'));
  }
}

/** A browser says so in `Sec-Fetch-Site`, or over plain http in `Origin`. A program sends neither. */
function isFromAnotherOrigin(request: Request): boolean {
  const [site, origin] = [request.get('Sec-Fetch-Site'), request.get('Origin')];
  if (site !== undefined) return site !== 'same-origin' && site !== 'none';
  return origin !== undefined && (!URL.canParse(origin) || new URL(origin).host !== request.host);
}
