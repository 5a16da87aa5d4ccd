import { DestroyRef, Injectable, Injector, computed, inject } from '@angular/core';
import { takeUntilDestroyed, toObservable } from '@angular/core/rxjs-interop';
import type { Entry, OwnEntry } from '@breakroom/contract';
import { isDaily } from '@breakroom/engine';
import type { PlayedRun } from '@breakroom/runs';
import { POSTED_ENTRIES, ApiClient } from '@breakroom/web/api';
import { Identity } from '@breakroom/web/players';
import {
  EMPTY,
  Subject,
  catchError,
  filter,
  firstValueFrom,
  fromEvent,
  map,
  merge,
  skip,
  switchMap,
  type Observable,
} from 'rxjs';
import { injectDeliveredSlot, injectWaitingSlot, type Post, type WaitingPost } from './formats';
import type { DeliveryNotices, PostingApi } from './sending';
import type { Delivery } from './sending/delivery';

const FIRST_RETRY_MS = 2000;
const LONGEST_RETRY_MS = 30_000;
/** Longer runs are sent last, because a busy server defers them while it still takes short ones. */
const LONG_RUN_LENGTH = 60_000;
/** For when the server cannot be asked. */
const REMEMBERED_POSTS = 100;

type RunKey = Pick<Post, 'game' | 'seed' | 'earnedBy' | 'by'>;
type ScoredRun = Omit<PlayedRun, 'rules' | 'inputs'>;

/**
 * `empty` has no score yet, and `unposted` has more than was last posted. A daily `try` posts
 * itself, and at its end has a `result` to show.
 */
export type PostStatus =
  'empty' | 'unposted' | 'waiting' | 'posted' | 'practice' | 'hosted' | 'result';

/**
 * Holds each score in the browser until the server has answered for it. Sending twice, after a
 * lost reply or from two tabs, is safe because the server keeps one entry for each seed.
 */
@Injectable({ providedIn: 'root' })
export class Outbox {
  private readonly api = inject(ApiClient);
  private readonly injector = inject(Injector);
  private readonly identity = inject(Identity);
  private readonly waiting = injectWaitingSlot();
  private readonly delivered = injectDeliveredSlot();
  private readonly entries = inject(POSTED_ENTRIES);
  private readonly retries = new Subject<{ post: Post; delivery: Delivery }>();
  private readonly sending: WaitingPost[] = [];
  private notices: DeliveryNotices | undefined;
  private posting: PostingApi | undefined;
  private retryDelayMs = FIRST_RETRY_MS;
  private retryTimer: ReturnType<typeof setTimeout> | undefined;

  constructor() {
    const nameSettled$ = toObservable(
      computed(() => this.identity.needsName() || this.identity.hasUnjoinedGames()),
    ).pipe(
      skip(1),
      filter((isOpen) => !isOpen),
    );
    // The focus comes back from the tab in which the player has signed in.
    merge(fromEvent(window, 'online'), fromEvent(window, 'focus'), nameSettled$)
      .pipe(takeUntilDestroyed())
      .subscribe(() => void this.sendWaiting());
    // The tab that queued a score may close before the server is back.
    this.waiting.otherTabWrites$.pipe(takeUntilDestroyed()).subscribe(() => {
      this.retryIn(LONGEST_RETRY_MS);
      if (this.readWaiting().length === 0) this.notices?.stopAskingToSignIn();
    });
    inject(DestroyRef).onDestroy(() => {
      clearTimeout(this.retryTimer);
    });
    void this.sendWaiting();
  }

  /** The caller announces this attempt's outcome. The outbox announces those of its retries. */
  post(run: PlayedRun, name: string): Promise<Delivery> {
    const post = { ...this.asOwn(run), name };
    // A try only grows, so its latest post stands for the earlier ones.
    const isReplaced = isDaily(post) ? isSameRun : isCoveredBy;
    const others = this.readWaiting().filter((other) => !isReplaced(other, post));
    this.waiting.write({ posts: [...others, post] });
    return this.send(post);
  }

  /** Fetches the code that sends, so that a page which is closing need not wait for it. */
  prepare(): void {
    this.loadSending().catch(() => undefined);
  }

  announce(delivery: Delivery): void {
    this.notices?.announce(delivery);
  }

  /** What becomes of a waiting run, whichever tab sends it. */
  deliveriesOf(run: ScoredRun): Observable<Delivery> {
    const own = this.asOwn(run);
    return merge(
      this.retries.pipe(
        filter(({ post }) => isSameRun(post, own)),
        map(({ delivery }) => delivery),
      ),
      this.delivered.otherTabWrites$.pipe(
        map(() => this.entryIdOf(run)),
        filter((id) => id !== undefined),
        switchMap((id) => this.api.read<Entry>(`scores/${id}`).pipe(catchError(() => EMPTY))),
        switchMap(async (entry) =>
          (await this.loadSending()).withStanding({ kind: 'posted', entry }),
        ),
      ),
    );
  }

  /** Asks the server what it has of a run, which another device may have posted. */
  async check(run: ScoredRun): Promise<void> {
    const { game, seed } = run;
    if (!this.identity.profile()) return;
    const before = this.postOf(run, this.delivered)?.score;
    const answer = await firstValueFrom(
      this.api.read<OwnEntry>(`games/${game}/own-entry`, { seed }),
    ).catch(() => undefined);
    // A post may have overtaken the answer.
    if (
      answer &&
      this.postOf(run, this.delivered)?.score === before &&
      answer.entry?.score !== before
    )
      this.remember(this.asOwn(run), answer.entry);
  }

  /** Reads a signal. */
  isWaiting(run: Pick<Post, 'game' | 'seed'>): boolean {
    return !!this.postOf(run, this.waiting);
  }

  /** Deletes all of the player's posts, once they have been erased. */
  forgetOwn(): void {
    const isOthers = (post: Post): boolean => !isSameRun(post, this.asOwn(post));
    this.waiting.write({ posts: this.readWaiting().filter(isOthers) });
    this.delivered.write({ posts: this.delivered.read()?.posts.filter(isOthers) ?? [] });
  }

  /** The id of the entry whose replay is this run, as it stands. */
  entryIdOf(run: ScoredRun): string | undefined {
    return this.statusOf(run) === 'posted' ? this.postOf(run, this.delivered)?.id : undefined;
  }

  /** Reads signals, so a view that calls it stays current. */
  statusOf(run: ScoredRun): PostStatus {
    if (run.isPractice) return 'practice';
    if (run.score === 0) return 'empty';
    const posted = this.postOf(run, this.delivered)?.score ?? 0;
    const waiting = this.postOf(run, this.waiting)?.score ?? 0;
    if (run.score <= posted) return 'posted';
    return run.score <= waiting ? 'waiting' : 'unposted';
  }

  private postOf(
    run: Pick<Post, 'game' | 'seed'>,
    slot: { value(): { posts: Post[] } | undefined },
  ): Post | undefined {
    const own = this.asOwn(run);
    return slot.value()?.posts.findLast((post) => isSameRun(post, own));
  }

  private asOwn<Run>(run: Run): Run & Pick<Post, 'earnedBy' | 'by'> {
    return { ...run, earnedBy: this.identity.owner(), by: this.identity.localId };
  }

  private async sendWaiting(): Promise<void> {
    if (this.readWaiting().some(({ earnedBy }) => earnedBy)) await this.identity.refresh();
    const isLong = ({ inputs }: WaitingPost): number => Number(inputs.length > LONG_RUN_LENGTH);
    for (const post of [...this.readWaiting()].sort((a, b) => isLong(a) - isLong(b))) {
      if (!this.identity.mayPostFor(post)) continue;
      const isPost = (other: WaitingPost): boolean => isCoveredBy(post, other);
      if (this.sending.some(isPost) || !this.readWaiting().some(isPost)) continue;

      const delivery = await this.send(post);
      this.retries.next({ post, delivery });
      if (delivery.kind === 'waiting' && delivery.retryAfterMs > 0) return;
      if (delivery.kind === 'refused' || (delivery.kind === 'posted' && !isUnderWay(post)))
        this.announce(delivery);
    }
  }

  private async send(post: WaitingPost): Promise<Delivery> {
    this.sending.push(post);
    // A page that is closing has no time left for an import.
    const posting = this.posting ?? (await this.loadSending().catch(() => undefined));
    const delivery: Delivery = (await posting?.submit(post)) ?? {
      kind: 'waiting',
      retryAfterMs: 0,
    };
    this.sending.splice(this.sending.indexOf(post), 1);

    if (delivery.kind === 'waiting') {
      if (delivery.isSignedOut) this.notices?.askToSignIn();
      else this.notices?.stopAskingToSignIn();
      this.retryIn(Math.max(this.retryDelayMs, delivery.retryAfterMs));
      this.retryDelayMs = Math.min(this.retryDelayMs * 2, LONGEST_RETRY_MS);
      return delivery;
    }
    this.retryDelayMs = FIRST_RETRY_MS;
    this.notices?.stopAskingToSignIn();
    if (delivery.kind === 'posted') {
      if (!isDaily(post)) this.remember(post, delivery.entry);
      if (!isUnderWay(post)) this.entries.next(delivery.entry);
      if (!this.identity.profile()) void this.identity.refresh();
    }
    this.waiting.write({ posts: this.readWaiting().filter((other) => !isCoveredBy(other, post)) });
    return posting?.withStanding(delivery) ?? delivery;
  }

  /** A first move does not need this code. It comes with the dialogs, or when a score waits. */
  private async loadSending(): Promise<PostingApi> {
    const code = await import('./sending');
    this.notices = this.injector.get(code.DeliveryNotices);
    return (this.posting = this.injector.get(code.PostingApi));
  }

  private remember({ game, seed, earnedBy, by }: RunKey, entry: Entry | null): void {
    const run = { game, seed, earnedBy, by };
    const others = this.delivered.read()?.posts.filter((other) => !isSameRun(other, run)) ?? [];
    const posts = entry ? [{ ...run, name: entry.name, id: entry.id, score: entry.score }] : [];
    this.delivered.write({ posts: [...others, ...posts].slice(-REMEMBERED_POSTS) });
  }

  private retryIn(delayMs: number): void {
    clearTimeout(this.retryTimer);
    this.retryTimer = setTimeout(() => void this.sendWaiting(), delayMs);
  }

  private readWaiting(): WaitingPost[] {
    return this.waiting.read()?.posts ?? [];
  }
}

function isSameRun(a: RunKey, b: RunKey): boolean {
  return (
    a.game === b.game &&
    a.seed === b.seed &&
    a.earnedBy === b.earnedBy &&
    (a.by ?? '') === (b.by ?? '')
  );
}

/** Such posts come every few seconds, so nothing is read again or said for them. */
function isUnderWay({ day, done }: WaitingPost): boolean {
  return day !== undefined && done === false;
}

function isCoveredBy(older: WaitingPost, post: WaitingPost): boolean {
  if (isDaily(post))
    return isSameRun(older, post) && older.inputs === post.inputs && (!older.done || !!post.done);
  return (
    isSameRun(older, post) &&
    (older.by !== undefined || older.name === post.name) &&
    older.score <= post.score
  );
}
