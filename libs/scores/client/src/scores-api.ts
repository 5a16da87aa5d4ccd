import { DOCUMENT, Injectable, inject } from '@angular/core';
import { isDaily, type Board } from '@breakroom/engine';
import {
  API_PATH,
  BOARD_CLOSED,
  type Entry,
  type Problem,
  type Rivals,
  type ScorePage,
} from '@breakroom/contract';
import { catchError, map, of, switchMap, timeout, type Observable } from 'rxjs';
import { fromFetch } from 'rxjs/fetch';
import { injectSignedInSlot, type WaitingPost } from './formats';
import { ServerClock } from './server-clock';

const TIMEOUT_MS = 15_000;
const ABOVE_ANY_SCORE = 10 ** 14;
const SIGNED_OUT = 401;
const FORBIDDEN = 403;
const BAD_GATEWAY = 502;
/** Sign-on proxies answer a request for JSON with 401, and not with their page. */
const ACCEPT = { Accept: 'application/json' };
/** Not signed in, timed out and over the rate limit: the same request may succeed later. */
const PASSING_REFUSALS = [SIGNED_OUT, 408, 429];

export type Delivery =
  | {
      readonly kind: 'posted';
      readonly entry: Entry;
      /** The player's best entry on that board, ranked among players as the screens show it. */
      readonly standing?: Entry;
      /** A higher score was already on the entry. */
      readonly isOutdone?: boolean;
      /** A daily run that has gone to the all-time board. */
      readonly isLate?: boolean;
    }
  | { readonly kind: 'waiting'; readonly retryAfterMs: number; readonly isSignedOut?: boolean }
  | {
      readonly kind: 'refused';
      readonly status: number;
      readonly detail: string;
      readonly type?: string;
      readonly isLate?: boolean;
      readonly isForDailyBoard?: boolean;
    };

type Query = Readonly<Record<string, string | number | boolean | undefined>>;

/** The status that a failed `read` got, if it got an answer. */
export function statusOfFailure(error: unknown): unknown {
  return (error as Error).cause;
}

@Injectable({ providedIn: 'root' })
export class ScoresApi {
  private readonly document = inject(DOCUMENT);
  private readonly clock = inject(ServerClock);
  private readonly signedIn = injectSignedInSlot();

  urlOf(path: string, query: Query = {}): string {
    const url = new URL(`${API_PATH}/${path}`, this.document.baseURI);
    for (const [name, value] of Object.entries(query)) {
      if (value !== undefined) url.searchParams.set(name, String(value));
    }
    return url.href;
  }

  /** Fails if there is no good answer. */
  read<Reply>(path: string, query?: Query): Observable<Reply> {
    const selector = async (response: Response): Promise<Reply> => {
      // A body that is left unread keeps its request open.
      const text = await response.text();
      if (!response.ok) throw new Error(`${path} was refused.`, { cause: this.statusOf(response) });
      this.clock.follow(response);
      return JSON.parse(text) as Reply;
    };
    return fromFetch(this.urlOf(path, query), {
      headers: ACCEPT,
      redirect: 'manual',
      selector,
    }).pipe(timeout(TIMEOUT_MS));
  }

  readBoard({ game, day }: Board, query: Query): Observable<ScorePage> {
    return this.read(`games/${game}/scores`, { ...query, day });
  }

  readRivals({ game, day }: Board, query: Query): Observable<Rivals> {
    return this.read(`games/${game}/rivals`, { ...query, day });
  }

  /** A player's own entry and the leader, without those between. */
  readPlace(board: Board, who?: Query): Observable<Omit<Rivals, 'entries'>> {
    return this.readRivals(board, { ...who, score: ABOVE_ANY_SCORE });
  }

  /** Never fails: with no answer, the delivery is `waiting`. */
  submit(post: WaitingPost): Observable<Delivery> {
    const { game, name, rules, seed, inputs, score, day, earnedBy } = post;
    return fromFetch(this.urlOf(`games/${game}/scores`), {
      method: 'POST',
      headers: { ...ACCEPT, 'Content-Type': 'application/json' },
      body: JSON.stringify({ name, rules, seed, inputs, score, day, earnedBy }),
      redirect: 'manual',
      selector: (response) => readDelivery(response, this.statusOf(response)),
    }).pipe(
      timeout(TIMEOUT_MS),
      catchError(() => of<Delivery>({ kind: 'waiting', retryAfterMs: 0 })),
      switchMap((delivery): Observable<Delivery> =>
        isDaily(post) && delivery.kind === 'refused' && delivery.type === BOARD_CLOSED
          ? this.submit({ ...post, day: undefined }).pipe(
              map((late) => ({ ...late, isLate: true })),
            )
          : of(
              delivery.kind === 'refused'
                ? { ...delivery, isForDailyBoard: isDaily(post) }
                : delivery,
            ),
      ),
    );
  }

  /** The entry's player's best on its board. */
  readStanding(entry: Entry): Observable<Entry | undefined> {
    if (isDaily(entry)) return of(entry);
    const own = this.signedIn.value()?.player ? { mine: true } : { name: entry.name };
    return this.readBoard(entry, { ...own, distinct: true, limit: 1 }).pipe(
      map(({ entries }) => entries[0]),
      catchError(() => of(undefined)),
    );
  }

  /** An error that is not Breakroom's own problem came from a proxy, and its status means little. */
  private statusOf({ ok, status, headers }: Response): number {
    if (ok || headers.get('Content-Type')?.startsWith('application/problem+json')) return status;
    // The API never redirects, so a redirect, whose status is hidden as 0, leads to a sign-on page.
    if (status === 0 || status === SIGNED_OUT) return SIGNED_OUT;
    return status === FORBIDDEN && this.signedIn.value()?.player ? SIGNED_OUT : BAD_GATEWAY;
  }
}

async function readDelivery(response: Response, status: number): Promise<Delivery> {
  const body = ((await response.json().catch(() => null)) ?? {}) as Partial<Entry & Problem>;
  if (response.ok && body.id !== undefined) return { kind: 'posted', entry: body as Entry };
  if (status >= 400 && status < 500 && !PASSING_REFUSALS.includes(status)) {
    return { kind: 'refused', status, detail: body.detail ?? `HTTP ${status}`, type: body.type };
  }
  return {
    kind: 'waiting',
    retryAfterMs: (Number(response.headers.get('Retry-After')) || 0) * 1000,
    isSignedOut: status === SIGNED_OUT,
  };
}
