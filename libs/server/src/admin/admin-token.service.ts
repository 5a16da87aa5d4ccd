import { Inject, Injectable } from '@nestjs/common';
import { hash, timingSafeEqual } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { MinuteWindow } from '../limits/minute-window';
import { OPTIONS, type ServerOptions } from '../options';

const WRONG_TOKENS_A_MINUTE = 5;
const SLOW_ANSWER_MS = 1000;

/** Checks the admin token, and slows down an address that keeps guessing. */
@Injectable()
export class AdminTokenService {
  private readonly wrongTokens = new MinuteWindow(WRONG_TOKENS_A_MINUTE);

  constructor(@Inject(OPTIONS) private readonly options: ServerOptions) {}

  async isRight(offered: readonly string[], address: string): Promise<boolean> {
    if (offered.length === 0) return false;
    const isSlowed = this.wrongTokens.waitFor(address, performance.now()) > 0;
    const isRight = offered.some((token) => this.matches(token));
    if (!isRight) this.wrongTokens.spend(address, performance.now());
    // The right token waits too, or a quick answer would tell a guesser which one it was.
    if (isSlowed) await setTimeout(SLOW_ANSWER_MS);
    return isRight;
  }

  private matches(offered: string): boolean {
    const { adminToken } = this.options;
    if (!adminToken) return false;
    return timingSafeEqual(hash('sha256', offered, 'buffer'), hash('sha256', adminToken, 'buffer'));
  }
}
