import { HttpStatus, Inject, Injectable } from '@nestjs/common';
import { tryAgainIn } from '../http/problem';
import { OPTIONS, type ServerOptions } from '../options';
import type { Caller } from '../http/caller';
import { MinuteWindow } from './minute-window';

const TIMES_THE_RATE_LIMIT = 2;

/** Counts bad submissions. It never stops a good one, as a whole office may share an address. */
@Injectable()
export class BadRequestLimiter {
  private readonly window: MinuteWindow | undefined;

  constructor(@Inject(OPTIONS) { rateLimit }: ServerOptions) {
    this.window = rateLimit > 0 ? new MinuteWindow(rateLimit * TIMES_THE_RATE_LIMIT) : undefined;
  }

  /** Throws while the caller is over the limit. */
  check(caller: Caller): void {
    const wait = this.window?.waitFor(keyOf(caller), performance.now()) ?? 0;
    if (wait === 0) return;
    const who = caller.player === undefined ? 'address' : 'player';
    const cause = `This ${who} has sent too many bad requests in a minute.`;
    throw tryAgainIn(wait, HttpStatus.TOO_MANY_REQUESTS, cause);
  }

  spend(caller: Caller): void {
    this.window?.spend(keyOf(caller), performance.now());
  }
}

function keyOf(caller: Caller): string {
  // Anyone can make keys, so a key is no reason to count apart.
  return (caller.player && caller.playerId) ?? caller.address;
}
