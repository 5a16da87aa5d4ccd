import { DestroyRef, Injectable, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import type { Run } from '@breakroom/engine';
import type { Entry } from '@breakroom/scores/contract';
import { Subject, firstValueFrom, fromEvent, type Observable } from 'rxjs';
import { DeliveryNotices } from './delivery-notices';
import { injectDeliveredSlot, injectWaitingSlot, type Post, type WaitingPost } from './formats';
import { ScoresApi, type Delivery } from './scores-api';

const FIRST_RETRY_MS = 2000;
const LONGEST_RETRY_MS = 30_000;
const REMEMBERED_POSTS = 20;

type RunKey = Pick<Run, 'game' | 'seed'>;

/** `empty` has no score yet, and `unposted` has more than was last posted. */
export type PostStatus = 'empty' | 'unposted' | 'waiting' | 'posted';

/**
 * Holds each score in the browser until the server has answered for it. Sending twice, after a
 * lost reply or from two tabs, is safe because the server keeps one entry for each seed.
 */
@Injectable({ providedIn: 'root' })
export class Outbox {
  private readonly api = inject(ScoresApi);
  private readonly notices = inject(DeliveryNotices);
  private readonly waiting = injectWaitingSlot();
  private readonly delivered = injectDeliveredSlot();
  private readonly entries = new Subject<Entry>();
  private readonly sending: WaitingPost[] = [];
  private retryDelayMs = FIRST_RETRY_MS;
  private retryTimer: ReturnType<typeof setTimeout> | undefined;

  /** Each entry that this tab has just put on a board. */
  readonly entries$: Observable<Entry> = this.entries.asObservable();

  constructor() {
    fromEvent(window, 'online')
      .pipe(takeUntilDestroyed())
      .subscribe(() => void this.sendWaiting());
    // The tab that queued a score may close before the server is back.
    this.waiting.otherTabWrites$.pipe(takeUntilDestroyed()).subscribe(() => {
      this.retryIn(LONGEST_RETRY_MS);
    });
    inject(DestroyRef).onDestroy(() => {
      clearTimeout(this.retryTimer);
    });
    void this.sendWaiting();
  }

  /** The caller tells the player what became of it. Later attempts are announced from here. */
  post(run: Run, name: string): Promise<Delivery> {
    const post = { ...run, name };
    const others = this.readWaiting().filter((other) => !isCoveredBy(other, post));
    this.waiting.write({ posts: [...others, post] });
    return this.send(post);
  }

  /** The name that a run is bound to: the server takes a later post of it from no other. */
  nameOn(run: RunKey): string | undefined {
    const posts = [
      ...(this.delivered.value()?.posts ?? []),
      ...(this.waiting.value()?.posts ?? []),
    ];
    return posts.find((post) => isSameRun(post, run))?.name;
  }

  /** Reads signals, so a view that calls it stays current. */
  statusOf(run: RunKey & Pick<Run, 'score'>): PostStatus {
    if (run.score === 0) return 'empty';
    if (this.delivered.value()?.posts.some((post) => isCoveredBy(run, post))) return 'posted';
    return this.waiting.value()?.posts.some((post) => isCoveredBy(run, post))
      ? 'waiting'
      : 'unposted';
  }

  private async sendWaiting(): Promise<void> {
    for (const post of this.readWaiting()) {
      const isPost = (other: WaitingPost): boolean => isCoveredBy(post, other);
      if (this.sending.some(isPost) || !this.readWaiting().some(isPost)) continue;

      const delivery = await this.send(post);
      if (delivery.kind !== 'waiting') this.notices.announce(delivery);
      else if (delivery.retryAfterMs > 0) return;
    }
  }

  private async send(post: WaitingPost): Promise<Delivery> {
    this.sending.push(post);
    const delivery = await firstValueFrom(this.api.submit(post, post.name));
    this.sending.splice(this.sending.indexOf(post), 1);

    if (delivery.kind === 'waiting') {
      this.retryIn(Math.max(this.retryDelayMs, delivery.retryAfterMs));
      this.retryDelayMs = Math.min(this.retryDelayMs * 2, LONGEST_RETRY_MS);
      return delivery;
    }
    this.retryDelayMs = FIRST_RETRY_MS;
    if (delivery.kind === 'posted') this.remember(post, delivery.entry);
    this.waiting.write({ posts: this.readWaiting().filter((other) => !isCoveredBy(other, post)) });
    return delivery;
  }

  private remember({ game, seed, name }: Post, entry: Entry): void {
    const post = { game, seed, name, score: entry.score };
    const others = this.delivered.read()?.posts.filter((other) => !isSameRun(other, post)) ?? [];
    this.delivered.write({ posts: [...others, post].slice(-REMEMBERED_POSTS) });
    this.entries.next(entry);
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
  return a.game === b.game && a.seed === b.seed;
}

function isCoveredBy(run: RunKey & Pick<Run, 'score'>, post: Post): boolean {
  return isSameRun(run, post) && run.score <= post.score;
}
