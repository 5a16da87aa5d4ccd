import { MAX_LIMIT } from '@breakroom/contract';
import { map, of, switchMap, type Observable } from 'rxjs';

/** Reads the first `count` items of a list, in as many requests as that takes, and gives them as one page. */
export function readPages<
  List extends string,
  Page extends Record<List, readonly unknown[]> & { next: string | null },
>(
  list: List,
  count: number,
  read: (query: { limit: number; cursor?: string }) => Observable<Page>,
  cursor?: string,
): Observable<Page> {
  return read({ limit: Math.min(count, MAX_LIMIT), cursor }).pipe(
    switchMap((page) =>
      count <= MAX_LIMIT || page.next === null
        ? of(page)
        : readPages(list, count - MAX_LIMIT, read, page.next).pipe(
            map((rest) => ({ ...rest, [list]: [...page[list], ...rest[list]] })),
          ),
    ),
  );
}
