import { DOCUMENT, Injectable, inject } from '@angular/core';
import type { Run } from '@breakroom/engine';
import { API_PATH, type Entry, type Problem, type ScorePage } from '@breakroom/scores/contract';
import { catchError, map, of, timeout, type Observable } from 'rxjs';
import { fromFetch } from 'rxjs/fetch';

const TIMEOUT_MS = 15_000;
/** Not signed in, timed out and over the rate limit: the same request may succeed later. */
const PASSING_REFUSALS = [401, 408, 429];

export type Delivery =
  | { readonly kind: 'posted'; readonly entry: Entry }
  | { readonly kind: 'waiting'; readonly retryAfterMs: number }
  | { readonly kind: 'refused'; readonly status: number; readonly detail: string };

@Injectable({ providedIn: 'root' })
export class ScoresApi {
  private readonly document = inject(DOCUMENT);

  /** The top of a board, or of one player's entries on it. Fails if there is no good answer. */
  list(game: string, query: { limit?: string; name?: string } = {}): Observable<readonly Entry[]> {
    const url = `${this.scoresUrl(game)}?${new URLSearchParams(query).toString()}`;
    return fromFetch(url, { selector: readPage }).pipe(
      timeout(TIMEOUT_MS),
      map((page) => page.entries),
    );
  }

  /** Never fails: with no answer, the delivery is `waiting`. */
  submit({ game, rules, seed, inputs, score }: Run, name: string): Observable<Delivery> {
    return fromFetch(this.scoresUrl(game), {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify({ name, rules, seed, inputs, score }),
      // A redirect leads to a sign-on page, whose answer says nothing about the score.
      redirect: 'manual',
      selector: readDelivery,
    }).pipe(
      timeout(TIMEOUT_MS),
      catchError(() => of<Delivery>({ kind: 'waiting', retryAfterMs: 0 })),
    );
  }

  private scoresUrl(game: string): string {
    return new URL(`${API_PATH}/games/${game}/scores`, this.document.baseURI).href;
  }
}

async function readPage(response: Response): Promise<ScorePage> {
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  return (await response.json()) as ScorePage;
}

async function readDelivery(response: Response): Promise<Delivery> {
  const { status } = response;
  const body = ((await response.json().catch(() => null)) ?? {}) as Partial<Entry & Problem>;
  if (response.ok && body.id !== undefined) return { kind: 'posted', entry: body as Entry };
  if (status >= 400 && status < 500 && !PASSING_REFUSALS.includes(status)) {
    return { kind: 'refused', status, detail: body.detail ?? `HTTP ${status}` };
  }
  return {
    kind: 'waiting',
    retryAfterMs: (Number(response.headers.get('Retry-After')) || 0) * 1000,
  };
}
