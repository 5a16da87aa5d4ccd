import { addDays } from '@breakroom/scores/contract';

const MINUTE_MS = 60_000;
/** No time zone is further than this from UTC. */
const MAX_OFFSET_MINUTES = 15 * 60;

/** Days as one time zone has them, whether they last 23, 24 or 25 hours. */
export class Calendar {
  private readonly format: Intl.DateTimeFormat;
  private current = { day: '', startsAt: 0, endsAt: 0 };

  constructor(timeZone: string) {
    const digits = { year: 'numeric', month: '2-digit', day: '2-digit' } as const;
    this.format = new Intl.DateTimeFormat('en-US', { ...digits, timeZone });
  }

  today(): string {
    const now = Date.now();
    if (now < this.current.startsAt || now >= this.current.endsAt) {
      const day = this.dayAt(now);
      this.current = { day, startsAt: this.endOf(addDays(day, -1)), endsAt: this.endOf(day) };
    }
    return this.current.day;
  }

  /** The first moment of a later day. Searched for, because some zones skip their midnight. */
  endOf(day: string): number {
    const utcMinute = Date.parse(addDays(day, 1)) / MINUTE_MS;
    let low = utcMinute - MAX_OFFSET_MINUTES;
    let high = utcMinute + MAX_OFFSET_MINUTES;
    while (low < high) {
      const middle = Math.floor((low + high) / 2);
      if (this.dayAt(middle * MINUTE_MS) > day) high = middle;
      else low = middle + 1;
    }
    return low * MINUTE_MS;
  }

  private dayAt(time: number): string {
    const parts = this.format.formatToParts(time);
    return (['year', 'month', 'day'] as const)
      .map((unit) => parts.find(({ type }) => type === unit)?.value)
      .join('-');
  }
}
