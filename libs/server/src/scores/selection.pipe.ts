import { Inject, Injectable, type PipeTransform } from '@nestjs/common';
import { Temporal } from 'temporal-polyfill';
import { OPTIONS, type ServerOptions } from '../options';
import type { Selection } from './entry-sql';

/** Gives a query's `since` and `before` as entries' dates are stored. A bare date begins in the site's zone. */
@Injectable()
export class SelectionPipe implements PipeTransform<Selection, Selection> {
  constructor(@Inject(OPTIONS) private readonly options: ServerOptions) {}

  transform({ since, before, ...rest }: Selection): Selection {
    return {
      ...rest,
      since: since && this.instantOf(since),
      before: before && this.instantOf(before),
    };
  }

  private instantOf(text: string): string {
    const time = text.includes('T')
      ? text
      : Temporal.PlainDate.from(text).toZonedDateTime(this.options.timeZone).epochMilliseconds;
    return new Date(time).toISOString();
  }
}
