import { computed, inject, type Signal } from '@angular/core';
import { toObservable, toSignal } from '@angular/core/rxjs-interop';
import type { Entry, ScorePage } from '@breakroom/contract';
import { boardKey, isDaily, type Board } from '@breakroom/engine';
import { ApiClient, BoardChanges, readPages, statusOfFailure } from '@breakroom/web/api';
import { Identity } from '@breakroom/web/players';
import {
  Subject,
  catchError,
  combineLatest,
  forkJoin,
  map,
  merge,
  of,
  scan,
  startWith,
  switchMap,
  type Observable,
} from 'rxjs';

export interface BoardQuery extends Board {
  readonly count: number;
  readonly distinct?: boolean;
  readonly name?: string;
  readonly team?: string;
  /** The entry to point out if the player's best is not found, as when they are hidden. */
  readonly featured?: Entry;
}

export interface Row extends Entry {
  readonly isOwn: boolean;
  /** The player's own entry, shown under those that were asked for. */
  readonly isBelowTop: boolean;
}

export interface BoardView {
  readonly status: 'loading' | 'ready' | 'empty' | 'offline' | 'signedOut' | 'error';
  readonly rows: readonly Row[];
  readonly hasMore?: boolean;
  /** Why rows that are ready could not be read again, or added to. */
  readonly trouble?: 'stale' | 'signedOut';
}

export interface BoardReading {
  readonly view: Signal<BoardView>;
  reload(): void;
}

/** The top of a board and the player's place on it, read again whenever they may have changed. */
export function injectBoardReading(query: () => BoardQuery): BoardReading {
  const api = inject(ApiClient);
  const identity = inject(Identity);
  const reloads = new Subject<void>();
  const wanted = computed(() => ({ ...query(), own: identity.ownQuery() }), {
    equal: (a, b) => JSON.stringify(a) === JSON.stringify(b),
  });
  const boards = inject(BoardChanges);
  // What is on the page already must not lag behind this new reading.
  boards.announce();
  const changes$ = merge(reloads, boards.changes$);

  const read = ({ own, featured, ...asked }: ReturnType<typeof wanted>): Observable<BoardView> => {
    const isSought = !asked.name && own;
    const own$ = isSought
      ? readRows(api, { ...asked, ...own, count: 1 }).pipe(
          map(({ entries }) => entries[0] ?? featured),
        )
      : of(featured);
    return forkJoin([readRows(api, asked), own$]).pipe(
      map(([page, ownEntry]) => viewOf(page, ownEntry)),
      catchError((error: unknown) => of<BoardView>({ status: troubleOf(error), rows: [] })),
    );
  };
  const latest = toSignal(
    combineLatest([toObservable(wanted), changes$.pipe(startWith(undefined))]).pipe(
      switchMap(([asked]) => read(asked).pipe(map((view) => ({ view, board: rowsKey(asked) })))),
      scan((last, next) =>
        last.board === next.board ? { ...next, view: refreshed(last.view, next.view) } : next,
      ),
    ),
  );
  return {
    view: computed(() => {
      const shown = latest();
      return shown?.board === rowsKey(wanted()) ? shown.view : { status: 'loading', rows: [] };
    }),
    reload: () => {
      reloads.next();
    },
  };
}

/** A refresh that fails leaves the rows that are there. */
function refreshed(last: BoardView, next: BoardView): BoardView {
  if (last.status !== 'ready' || next.status === 'ready' || next.status === 'empty') return next;
  return { ...last, trouble: next.status === 'signedOut' ? 'signedOut' : 'stale' };
}

/** Equal for two queries whose rows can stand in for each other. */
function rowsKey(query: BoardQuery): string {
  return JSON.stringify([boardKey(query), query.distinct, query.name, query.team]);
}

function readRows(
  api: ApiClient,
  query: Omit<BoardQuery, 'featured'> & { mine?: boolean },
): Observable<ScorePage> {
  const { count, name, team, mine } = query;
  // A daily board has one entry for each player as it is.
  const distinct = query.distinct && !isDaily(query);
  return readPages('entries', count, (page) =>
    api.readBoard(query, { distinct, name, team, mine, ...page }),
  );
}

function viewOf({ entries, next }: ScorePage, own: Entry | undefined): BoardView {
  const rows = entries.map((entry) => ({
    ...entry,
    isOwn: entry.id === own?.id,
    isBelowTop: false,
  }));
  if (own && !rows.some(({ isOwn }) => isOwn)) rows.push({ ...own, isOwn: true, isBelowTop: true });
  return { status: entries.length > 0 ? 'ready' : 'empty', rows, hasMore: next !== null };
}

function troubleOf(error: unknown): BoardView['status'] {
  if (statusOfFailure(error) === 401) return 'signedOut';
  return navigator.onLine ? 'error' : 'offline';
}
