import { HttpStatus, Inject, Injectable } from '@nestjs/common';
import { HttpProblem } from '../http/problem';
import { OPTIONS, type ScoresOptions } from '../options';

const WINDOW_MS = 60_000;
/** A whole office may share one address. */
const PLAYERS_PER_ADDRESS = 20;

/** When each key was used in the last minute. */
class Window {
  /** In order of last use, so those that have lapsed are always at the front. */
  private readonly uses = new Map<string, number[]>();

  constructor(private readonly limit: number) {}

  /** Milliseconds until the key may be used. */
  waitFor(key: string, now: number): number {
    const oldestThatCounts = this.uses.get(key)?.at(-this.limit) ?? -Infinity;
    return Math.max(0, oldestThatCounts + WINDOW_MS - now);
  }

  spend(key: string, now: number): void {
    const times = this.uses.get(key) ?? [];
    if (times.push(now) > this.limit) times.shift();
    this.uses.delete(key);
    for (const [other, otherTimes] of this.uses) {
      if ((otherTimes.at(-1) ?? 0) + WINDOW_MS > now) break;
      this.uses.delete(other);
    }
    this.uses.set(key, times);
  }
}

/** A refusal spends nothing, so one noisy player cannot use up the allowance of an address. */
@Injectable()
export class RateLimiter {
  private readonly players: Window;
  private readonly addresses: Window | undefined;

  constructor(@Inject(OPTIONS) private readonly options: ScoresOptions) {
    const { rateLimit, userHeader } = options;
    this.players = new Window(rateLimit);
    // Without sign-on, a new name is a new player.
    this.addresses = userHeader ? undefined : new Window(rateLimit * PLAYERS_PER_ADDRESS);
  }

  spend(player: string, address: string): void {
    if (this.options.rateLimit === 0) return;
    const now = performance.now();
    const playerWait = this.players.waitFor(player, now);
    const wait = Math.max(playerWait, this.addresses?.waitFor(address, now) ?? 0);
    if (wait > 0) {
      const seconds = Math.ceil(wait / 1000);
      const who = playerWait > 0 ? 'player' : 'address';
      throw new HttpProblem(
        HttpStatus.TOO_MANY_REQUESTS,
        `This ${who} has sent too many scores in a minute. Try again in ${seconds} s.`,
        { headers: { 'Retry-After': String(seconds) } },
      );
    }
    this.players.spend(player, now);
    this.addresses?.spend(address, now);
  }
}
