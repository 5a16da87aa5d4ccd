import { HttpStatus, Inject, Injectable } from '@nestjs/common';
import { Calendar } from '../daily/calendar';
import { tryAgainIn } from '../http/problem';
import { MEGABYTE } from '../http/read-body';
import { OPTIONS, type ServerOptions } from '../options';
import { PLAYERS_PER_ADDRESS } from './rate-limiter';

/** Four of the largest bodies. */
const MEGABYTES_A_DAY = 16;

/** How many bytes of runs or saves each player has stored today, so that nobody fills the store for all. */
@Injectable()
export class ByteAllowance {
  private readonly calendar: Calendar;
  private today = { day: '', spent: new Map<string, number>() };

  constructor(@Inject(OPTIONS) private readonly options: ServerOptions) {
    this.calendar = new Calendar(options.timeZone);
  }

  /** Throws unless the bytes are allowed. Returns the function that refunds them. */
  spend(player: string, address: string, bytes: number): () => void {
    const { rateLimit, userHeader } = this.options;
    if (rateLimit === 0) return () => undefined;
    const day = this.calendar.today();
    if (day !== this.today.day) this.today = { day, spent: new Map() };

    const { spent } = this.today;
    const shares = [{ who: 'player', key: player, megabytes: MEGABYTES_A_DAY }];
    if (!userHeader) {
      const megabytes = MEGABYTES_A_DAY * PLAYERS_PER_ADDRESS;
      shares.push({ who: 'address', key: `address ${address}`, megabytes });
    }
    for (const { who, key, megabytes } of shares) {
      if ((spent.get(key) ?? 0) + bytes <= megabytes * MEGABYTE) continue;
      const cause = `This would take this ${who} past the daily allowance of ${megabytes} MB.`;
      throw tryAgainIn(this.calendar.endOf(day) - Date.now(), HttpStatus.TOO_MANY_REQUESTS, cause);
    }

    const add = (change: number): void => {
      for (const { key } of shares) {
        const total = (spent.get(key) ?? 0) + change;
        if (total > 0) spent.set(key, total);
        else spent.delete(key);
      }
    };
    add(bytes);
    let owed = bytes;
    return () => {
      add(-owed);
      owed = 0;
    };
  }
}
