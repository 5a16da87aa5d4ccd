import { DOCUMENT, Injectable, inject } from '@angular/core';
import { REQUEST_TIMEOUT_MS } from '@breakroom/browser';
import { API_PATH, KEY_HEADER, type Rivals, type ScorePage } from '@breakroom/contract';
import type { Board } from '@breakroom/engine';
import { timeout, type Observable } from 'rxjs';
import { fromFetch } from 'rxjs/fetch';
import { ServerClock } from './server-clock';
import { injectSignedInSlot } from './signed-in';

const ABOVE_ANY_SCORE = 10 ** 14;
const SIGNED_OUT = 401;
const FORBIDDEN = 403;
const BAD_GATEWAY = 502;

export type Query = Readonly<Record<string, string | number | boolean | undefined>>;

export interface ApiRequest {
  readonly method?: string;
  readonly query?: Query;
  readonly headers?: Readonly<Record<string, string>>;
  /** Sent as JSON, unless it is a file. */
  readonly body?: object;
  /** For the whole request and its answer. */
  readonly timeoutMs?: number;
  /** Lets a small request outlive its page. */
  readonly keepalive?: boolean;
}

/** The status that a failed `read` got, if it got an answer. */
export function statusOfFailure(error: unknown): unknown {
  return (error as Error).cause;
}

export function isOwnProblem({ headers }: Response): boolean {
  return headers.get('Content-Type')?.startsWith('application/problem+json') ?? false;
}

/** The portal's one fetch client. A route that only one feature calls is named in that feature. */
@Injectable({ providedIn: 'root' })
export class ApiClient {
  private readonly document = inject(DOCUMENT);
  private readonly clock = inject(ServerClock);
  private readonly signedIn = injectSignedInSlot();

  /** `Identity` sets this. */
  playerKey: () => string | undefined = () => undefined;

  /** `readReply` must read the body, or the request stays open. */
  request<Reply>(
    path: string,
    {
      method,
      query = {},
      headers: own,
      body,
      keepalive,
      timeoutMs = REQUEST_TIMEOUT_MS,
    }: ApiRequest,
    readReply: (response: Response) => Promise<Reply>,
  ): Observable<Reply> {
    const url = new URL(`${API_PATH}/${path}`, this.document.baseURI);
    for (const [name, value] of Object.entries(query)) {
      if (value !== undefined) url.searchParams.set(name, String(value));
    }
    const key = this.playerKey();
    // Sign-on proxies answer a request for JSON with 401, and not with their page.
    const headers = { Accept: 'application/json', ...(key && { [KEY_HEADER]: key }), ...own };
    const content =
      !body || body instanceof Blob
        ? { headers, body }
        : {
            headers: { ...headers, 'Content-Type': 'application/json' },
            body: JSON.stringify(body),
          };
    return fromFetch(url.href, {
      method,
      keepalive,
      ...content,
      redirect: 'manual',
      selector: readReply,
    }).pipe(timeout(timeoutMs));
  }

  /** Fails unless the answer is a success. */
  read<Reply>(path: string, query?: Query): Observable<Reply> {
    return this.send(path, { query });
  }

  /** Likewise, for any method. An answer with no body gives null. */
  send<Reply>(path: string, request: ApiRequest): Observable<Reply> {
    return this.request(path, request, async (response) => {
      const text = await response.text();
      if (!response.ok) throw new Error(`${path} was refused.`, { cause: this.statusOf(response) });
      this.clock.follow(response);
      return JSON.parse(text || 'null') as Reply;
    });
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

  /** An error that is not Breakroom's own problem came from a proxy, and its status means little. */
  statusOf(response: Response): number {
    const { ok, status } = response;
    if (ok || isOwnProblem(response)) return status;
    // The API never redirects, so a redirect, whose status is hidden as 0, leads to a sign-on page.
    if (status === 0 || status === SIGNED_OUT) return SIGNED_OUT;
    return status === FORBIDDEN && this.signedIn.value()?.player ? SIGNED_OUT : BAD_GATEWAY;
  }
}
