import { HttpStatus, Inject, Injectable } from '@nestjs/common';
import { tryAgainIn } from '../http/problem';
import { OPTIONS, type ServerOptions } from '../options';
import { MinuteWindow } from './minute-window';

/** A whole office may share one address. */
export const PLAYERS_PER_ADDRESS = 20;

/** For each kind of request, how many times `--rate-limit` a player and an address may send in a minute. */
const SHARES = {
  scores: { player: 1, address: PLAYERS_PER_ADDRESS },
  /** Posts to a try that has begun. They add no entry, so an address has no limit. */
  tries: { player: 2, address: Infinity },
  changes: { player: 1 / 3, address: PLAYERS_PER_ADDRESS },
  saves: { player: 4, address: 10 * PLAYERS_PER_ADDRESS },
  /** Each goes over the whole data folder. */
  erasures: { player: 1 / 3, address: 1 / 3 },
};

type Kind = keyof typeof SHARES;

/** A refusal spends nothing, so one noisy player cannot use up the allowance of an address. */
@Injectable()
export class RateLimiter {
  private readonly windows = new Map<string, MinuteWindow>();

  constructor(@Inject(OPTIONS) private readonly options: ServerOptions) {}

  spend(kind: Kind, player: string, address: string): void {
    const { rateLimit, userHeader } = this.options;
    if (rateLimit === 0) return;
    const now = performance.now();
    // Without sign-on, a new name is a new player.
    const keys = Object.entries(
      userHeader || SHARES[kind].address === Infinity ? { player } : { player, address },
    );
    const uses = keys.map(([who, key]) => ({
      who,
      key,
      window: this.windowOf(kind, who as 'player' | 'address'),
    }));
    const [wait = 0] = uses
      .map(({ key, window }) => window.waitFor(key, now))
      .sort((a, b) => b - a);
    const over = uses.find(({ key, window }) => window.waitFor(key, now) > 0);
    if (over)
      throw tryAgainIn(
        wait,
        HttpStatus.TOO_MANY_REQUESTS,
        `This ${over.who} has sent too many ${kind} in a minute.`,
      );
    for (const { key, window } of uses) window.spend(key, now);
  }

  private windowOf(kind: Kind, who: 'player' | 'address'): MinuteWindow {
    const limit = Math.ceil(this.options.rateLimit * SHARES[kind][who]);
    const window = this.windows.get(kind + who) ?? new MinuteWindow(limit);
    this.windows.set(kind + who, window);
    return window;
  }
}
