import { HttpStatus, Inject, Injectable } from '@nestjs/common';
import { tryAgainIn } from '../http/problem';
import { OPTIONS, type ServerOptions } from '../options';
import { MinuteWindow } from './minute-window';

/** A whole office may share one address. */
export const PLAYERS_PER_ADDRESS = 20;

/** A refusal spends nothing, so one noisy player cannot use up the allowance of an address. */
@Injectable()
export class RateLimiter {
  private readonly players: MinuteWindow;
  private readonly addresses: MinuteWindow | undefined;

  constructor(@Inject(OPTIONS) private readonly options: ServerOptions) {
    const { rateLimit, userHeader } = options;
    this.players = new MinuteWindow(rateLimit);
    // Without sign-on, a new name is a new player.
    this.addresses = userHeader ? undefined : new MinuteWindow(rateLimit * PLAYERS_PER_ADDRESS);
  }

  spend(player: string, address: string): void {
    if (this.options.rateLimit === 0) return;
    const now = performance.now();
    const playerWait = this.players.waitFor(player, now);
    const wait = Math.max(playerWait, this.addresses?.waitFor(address, now) ?? 0);
    if (wait > 0) {
      const who = playerWait > 0 ? 'player' : 'address';
      const cause = `This ${who} has sent too many scores in a minute.`;
      throw tryAgainIn(wait, HttpStatus.TOO_MANY_REQUESTS, cause);
    }
    this.players.spend(player, now);
    this.addresses?.spend(address, now);
  }
}
