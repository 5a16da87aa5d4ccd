import { Injectable, inject } from '@angular/core';
import {
  KEY_HEADER,
  MAX_NAME_LENGTH,
  NAME_TAKEN,
  NO_KEY,
  UNKNOWN_KEY,
  type Entry,
  type Problem,
} from '@breakroom/contract';
import { Saves } from '@breakroom/browser';
import { isDaily } from '@breakroom/engine';
import { ApiClient } from '@breakroom/web/api';
import { Identity } from '@breakroom/web/players';
import { firstValueFrom } from 'rxjs';
import type { WaitingPost } from '../formats';

const SIGNED_OUT = 401;
/** A browser lets 64 kB of requests outlive their page, and two posts may be on their way. */
const MAX_KEEPALIVE_LENGTH = 30_000;
/** Not signed in, timed out and over the rate limit: the same request may succeed later. */
const TRANSIENT_REFUSALS = [SIGNED_OUT, 408, 429];

/** What became of one attempt to post a run. */
export type Delivery =
  | {
      readonly kind: 'posted';
      readonly entry: Entry;
      /** The player's best entry on that board, ranked among players as the screens show it. */
      readonly standing?: Entry;
    }
  | {
      readonly kind: 'waiting';
      readonly retryAfterMs: number;
      readonly isSignedOut?: boolean; /** Until the player says who they are. */
      readonly needsName?: boolean;
      readonly type?: string;
    }
  | {
      readonly kind: 'refused';
      readonly status: number;
      readonly detail: string;
      readonly type?: string;
      readonly isForDailyBoard?: boolean;
    };

@Injectable({ providedIn: 'root' })
export class PostingApi {
  private readonly api = inject(ApiClient);
  private readonly saves = inject(Saves);
  private readonly identity = inject(Identity);

  /** Never fails: with no answer, the delivery is `waiting`. */
  async submit(post: WaitingPost): Promise<Delivery> {
    const { identity } = this;
    await identity.whenKnown();
    const { game, rules, seed, inputs, score, day, done, earnedBy, by } = post;
    const isOwn = by !== undefined || !identity.usesKey() || post.name === identity.saved().name;
    const held = isOwn ? await this.claimName(post.name) : undefined;
    if (held) return held;

    const ownName = identity.profile()
      ? Array.from(identity.name() ?? '')
          .slice(0, MAX_NAME_LENGTH)
          .join('')
      : identity.name();
    const body = {
      name: (isOwn ? ownName : undefined) ?? post.name,
      rules,
      seed,
      inputs,
      score,
      day,
      done,
      earnedBy,
    };
    const headers = isOwn && identity.profile() ? undefined : { [KEY_HEADER]: NO_KEY };
    const keepalive = isDaily(post) && inputs.length < MAX_KEEPALIVE_LENGTH;
    const delivery = await firstValueFrom(
      this.api.request(
        `games/${game}/scores`,
        { method: 'POST', body, headers, keepalive },
        (response) => readDelivery(response, this.api.statusOf(response)),
      ),
    ).catch((): Delivery => ({ kind: 'waiting', retryAfterMs: 0 }));

    if (delivery.kind === 'waiting' && delivery.type === UNKNOWN_KEY) {
      await identity.refresh();
      return identity.isGone() ? this.waitForName() : delivery;
    }
    if (delivery.kind === 'waiting' && delivery.type === NAME_TAKEN && isOwn)
      return this.waitForName();
    return delivery.kind === 'refused' ? { ...delivery, isForDailyBoard: isDaily(post) } : delivery;
  }

  /** Adds to a posted delivery how its player now stands. */
  async withStanding(delivery: Delivery): Promise<Delivery> {
    if (delivery.kind !== 'posted') return delivery;
    const { entry } = delivery;
    const standing = isDaily(entry) ? entry : await this.readBest(entry).catch(() => undefined);
    return { ...delivery, standing };
  }

  /** A first post claims its name. Gives the delivery of a post that has to wait for that. */
  private async claimName(name: string): Promise<Delivery | undefined> {
    const { identity } = this;
    if (identity.isGone() || identity.needsName()) return this.waitForName();
    // A key that cannot be saved would lock the name for good.
    if (identity.profile() ?? identity.givenName() ?? !this.saves.isReliable) return undefined;
    const outcome = await identity.claim({ name: identity.name() ?? name });
    if (outcome === 'taken') return this.waitForName();
    return outcome === 'claimed'
      ? undefined
      : { kind: 'waiting', retryAfterMs: 0, isSignedOut: outcome === 'signedOut' };
  }

  private waitForName(): Delivery {
    this.identity.needsName.set(true);
    return { kind: 'waiting', retryAfterMs: 0, needsName: true };
  }

  private async readBest(entry: Entry): Promise<Entry | undefined> {
    const own =
      (this.identity.player() ?? this.identity.profile()) ? { mine: true } : { name: entry.name };
    const query = { ...own, distinct: true, limit: 1 };
    return (await firstValueFrom(this.api.readBoard(entry, query))).entries[0];
  }
}

async function readDelivery(response: Response, status: number): Promise<Delivery> {
  const body = ((await response.json().catch(() => null)) ?? {}) as Partial<Entry & Problem>;
  if (response.ok && body.id !== undefined) return { kind: 'posted', entry: body as Entry };
  if (body.type === NAME_TAKEN || body.type === UNKNOWN_KEY)
    return { kind: 'waiting', retryAfterMs: 0, type: body.type };
  if (status >= 400 && status < 500 && !TRANSIENT_REFUSALS.includes(status)) {
    return { kind: 'refused', status, detail: body.detail ?? `HTTP ${status}`, type: body.type };
  }
  return {
    kind: 'waiting',
    retryAfterMs: (Number(response.headers.get('Retry-After')) || 0) * 1000,
    isSignedOut: status === SIGNED_OUT,
  };
}
