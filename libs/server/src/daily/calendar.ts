import { Temporal } from 'temporal-polyfill';

/** Days as one time zone has them, whether they last 23, 24 or 25 hours. */
export class Calendar {
  /** Kept because every submission asks for today, and time zone arithmetic is slow. */
  private current = { day: '', startsAt: 0, endsAt: 0 };

  constructor(private readonly timeZone: string) {}

  today(): string {
    const now = Date.now();
    if (now < this.current.startsAt || now >= this.current.endsAt) {
      const time = Temporal.Instant.fromEpochMilliseconds(now).toZonedDateTimeISO(this.timeZone);
      const day = time.toPlainDate().toString();
      const startsAt = time.startOfDay().epochMilliseconds;
      this.current = { day, startsAt, endsAt: this.endOf(day) };
    }
    return this.current.day;
  }

  dayAt(instant: string): string {
    return Temporal.Instant.from(instant)
      .toZonedDateTimeISO(this.timeZone)
      .toPlainDate()
      .toString();
  }

  /** `time` is HH:MM. One that summer time skips comes an hour later. */
  momentAt(day: string, time: string): number {
    const place = { timeZone: this.timeZone, plainTime: time };
    return Temporal.PlainDate.from(day).toZonedDateTime(place).epochMilliseconds;
  }

  /** The first moment of the next day. */
  endOf(day: string): number {
    const next = Temporal.PlainDate.from(day).add({ days: 1 });
    return next.toZonedDateTime(this.timeZone).epochMilliseconds;
  }
}
