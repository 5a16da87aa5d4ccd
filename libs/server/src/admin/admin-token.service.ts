import { HttpStatus, Inject, Injectable } from '@nestjs/common';
import { hash, timingSafeEqual } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { tryAgainIn } from '../http/problem';
import { MinuteWindow } from '../limits/minute-window';
import { OPTIONS, type ServerOptions } from '../options';

const WRONG_TOKENS_A_MINUTE = 5;
const TURN_MS = 1000;
const MAX_WAIT_MS = 10_000;

/** Checks the admin token. An address that keeps guessing gets one answer a second. */
@Injectable()
export class AdminTokenService {
  private readonly wrongTokens = new MinuteWindow(WRONG_TOKENS_A_MINUTE);
  /** For each address that is waiting, when its last turn ends. */
  private readonly turns = new Map<string, number>();

  constructor(@Inject(OPTIONS) private readonly options: ServerOptions) {}

  async isRight(offered: readonly string[], address: string): Promise<boolean> {
    if (offered.length === 0) return false;
    // The right token waits too, or a quick answer would tell a guesser which one it was.
    if (this.wrongTokens.waitFor(address, performance.now()) > 0) await this.waitInTurn(address);
    const isRight = offered.some((token) => this.matches(token));
    if (!isRight) this.wrongTokens.spend(address, performance.now());
    return isRight;
  }

  private async waitInTurn(address: string): Promise<void> {
    const now = performance.now();
    const end = Math.max(now, this.turns.get(address) ?? 0) + TURN_MS;
    if (end - now > MAX_WAIT_MS) {
      const cause = 'This address has sent too many wrong tokens, so this one was not checked.';
      throw tryAgainIn(MAX_WAIT_MS, HttpStatus.TOO_MANY_REQUESTS, cause);
    }
    this.turns.set(address, end);
    await setTimeout(end - now);
    if (this.turns.get(address) === end) this.turns.delete(address);
  }

  private matches(offered: string): boolean {
    const { adminToken } = this.options;
    if (!adminToken) return false;
    return timingSafeEqual(hash('sha256', offered, 'buffer'), hash('sha256', adminToken, 'buffer'));
  }
}
