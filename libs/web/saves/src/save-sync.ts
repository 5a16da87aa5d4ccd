import { DOCUMENT, Injectable, inject } from '@angular/core';
import { takeUntilDestroyed, toObservable } from '@angular/core/rxjs-interop';
import { Saves, attentionLost } from '@breakroom/browser';
import type { Save, SaveList } from '@breakroom/contract';
import { ApiClient, statusOfFailure, type Query } from '@breakroom/web/api';
import { Identity } from '@breakroom/web/players';
import { PlayerSwitch, promptPlayer } from '@breakroom/web/players/forms';
import { debounceTime, delay, filter, firstValueFrom, fromEvent, interval, merge } from 'rxjs';
import { Agreements, hashOf } from './agreements';
import { Choices } from './choices';
import { bestSlotOf, higherBest, injectSaveKinds, type SaveKind } from './save-kinds';

const PUSH_EVERY_MS = 5000;
/** Browsers let only 64 kB outlive a page. */
const MAX_KEEPALIVE_LENGTH = 30_000;
const MAX_UNANSWERED = 20;
const [CONFLICT, TOO_LARGE] = [409, 413];

/**
 * Keeps the server's copy of a known player's saves in step with this browser's. Games go on saving
 * to LocalStorage and never wait for it. Whatever fails is simply tried again later.
 */
@Injectable({ providedIn: 'root' })
export class SaveSync {
  private readonly api = inject(ApiClient);
  private readonly saves = inject(Saves);
  private readonly identity = inject(Identity);
  private readonly players = inject(PlayerSwitch);
  private readonly agreements = inject(Agreements);
  private readonly choices = inject(Choices);
  private readonly kinds = injectSaveKinds();
  private readonly tooLarge = new Set<string>();
  private work: Promise<unknown> = Promise.resolve();
  private waitingCount = 0;
  private pulledFor: string | undefined;

  constructor() {
    const document = inject(DOCUMENT);
    promptPlayer();
    // A game that pauses saves on the same event, so that is looked at again a moment later.
    merge(interval(PUSH_EVERY_MS), attentionLost(document), attentionLost(document).pipe(delay(0)))
      .pipe(takeUntilDestroyed())
      .subscribe(() => {
        if (this.waitingCount < 2) this.inTurn(() => this.push());
      });
    merge(
      fromEvent(window, 'online'),
      fromEvent(window, 'focus'),
      fromEvent(document, 'visibilitychange'),
      toObservable(this.identity.profile).pipe(filter((profile) => profile?.id !== this.pulledFor)),
    )
      .pipe(
        filter(() => !document.hidden),
        debounceTime(100),
        takeUntilDestroyed(),
      )
      .subscribe(() => {
        this.pull();
      });
  }

  /** Takes what other devices have saved, and sends what this one has. */
  pull(): void {
    this.inTurn(async () => {
      await this.identity.whenKnown();
      await this.players.finishReplacingKey();
      await this.becomePlayer();
      if (!this.isOn) return;
      const profileId = this.identity.profile()?.id;
      const { saves, bests } = await firstValueFrom(
        this.api.read<SaveList>('me/saves', this.query),
      );
      this.pulledFor = profileId;
      for (const [game, score] of Object.entries(bests)) {
        const text = higherBest(this.saves.personalText(bestSlotOf(game)), score);
        if (text) this.saves.replacePersonalText(bestSlotOf(game), text);
      }
      // One save that cannot be read or sent must not hold up the others.
      await Promise.allSettled(
        this.kinds.map((kind) =>
          this.reconcile(kind, saves.find(({ name }) => name === kind.name)?.revision ?? 0),
        ),
      );
    });
  }

  private get query(): Query {
    return { profile: this.identity.profile()?.id };
  }

  private get isOn(): boolean {
    return !!this.identity.profile() && !this.isHeld;
  }

  /** The saves here may not be those of whoever the server would take this browser for. */
  private get isHeld(): boolean {
    const { identity } = this;
    return identity.isGone() || identity.hasChanged() || identity.hasUnjoinedGames();
  }

  private inTurn(work: () => Promise<unknown>): void {
    this.waitingCount++;
    this.work = this.work
      .then(work)
      .catch(() => undefined)
      .finally(() => this.waitingCount--);
  }

  /** Claims a remembered name, stores a signed-in player who has played, or gets back a key that only the cookie has. */
  private async becomePlayer(): Promise<void> {
    const { identity } = this;
    if (!this.saves.isReliable || identity.needsName() || this.isHeld) return;
    if (!identity.profile()) {
      const hasPlayed = this.kinds.some(
        ({ name }) => !name.startsWith('run:') && this.saves.personalText(name),
      );
      if (identity.name() && (identity.usesKey() || hasPlayed))
        await identity.claim({ name: identity.name() });
    } else if (identity.usesKey() && !identity.saved().key) {
      const holder = await this.players.findHolder();
      if (typeof holder !== 'string') this.players.link(holder);
    }
  }

  private async push(): Promise<void> {
    if (!this.identity.profile() && !this.identity.usesKey()) await this.becomePlayer();
    if (!this.isOn) return;
    const open = this.kinds.filter(({ name }) => !this.choices.has(name));
    await Promise.allSettled(open.map(({ name }) => this.upload(name)));
  }

  private async reconcile(kind: SaveKind, revision: number): Promise<void> {
    const { name } = kind;
    const agreed = this.agreements.on(name);
    // The server has gone back, as when a backup is restored.
    if (revision < agreed.revision) this.agreements.set(name, { revision, hash: '' });
    if (revision <= agreed.revision && (revision === 0 || this.saves.personalText(name) !== null)) {
      this.choices.drop(name);
      return this.upload(name);
    }

    const remote = await firstValueFrom(this.api.read<Save>(`me/saves/${name}`, this.query));
    const local = this.saves.personalText(name);
    const merged = await this.merged(kind, local, remote.text);
    // If play has gone on meanwhile, its next upload is refused and leads back here.
    if (this.saves.personalText(name) !== local || !this.isOn) return;
    if (merged !== undefined) {
      this.choices.drop(name);
      return this.goOnWith(kind, merged, remote);
    }
    const localNow = (): string => this.saves.personalText(name) ?? remote.text;
    this.choices.offer({
      kind,
      local: localNow,
      remote: remote.text,
      settle: (side) => {
        const [chosen, other] =
          side === 'local' ? [localNow(), remote.text] : [remote.text, localNow()];
        this.saves.replacePersonalText(`${name}:kept:${Date.now()}`, other);
        const going = this.goOnWith(kind, chosen, remote);
        this.inTurn(() => going);
      },
    });
  }

  private async merged(
    kind: SaveKind,
    local: string | null,
    remote: string,
  ): Promise<string | undefined> {
    const { hash, sent } = this.agreements.on(kind.name);
    if (local === null || local === remote) return remote;
    if (sent?.includes(hashOf(remote))) return local;
    return hashOf(local) === hash && !kind.neverDrops ? remote : kind.merge(local, remote);
  }

  private goOnWith(kind: SaveKind, text: string, remote: Save): Promise<void> {
    const { name } = kind;
    const local = this.saves.personalText(name);
    const written = text === local ? text : (kind.prepare?.(text, local) ?? text);
    this.agreements.set(name, {
      revision: remote.revision,
      hash: text === remote.text ? hashOf(written) : '',
    });
    if (written !== local) this.saves.replacePersonalText(name, written);
    return this.upload(name);
  }

  /** Sends a save, if it has changed here. */
  private async upload(name: string): Promise<void> {
    const [text, agreed] = [this.saves.personalText(name), this.agreements.on(name)];
    const hash = hashOf(text ?? '');
    if (text === null || hash === agreed.hash || this.tooLarge.has(hash)) return;
    this.agreements.set(name, {
      ...agreed,
      sent: [...(agreed.sent ?? []).filter((other) => other !== hash), hash].slice(-MAX_UNANSWERED),
    });
    const request = {
      method: 'PUT',
      query: this.query,
      body: { revision: agreed.revision, text },
      keepalive: text.length < MAX_KEEPALIVE_LENGTH,
    };
    try {
      const { revision } = await firstValueFrom(this.api.send<Save>(`me/saves/${name}`, request));
      this.agreements.set(name, { revision, hash });
    } catch (error) {
      const status = statusOfFailure(error);
      if (status === TOO_LARGE) this.tooLarge.add(hash);
      if (status === 401 || status === 404) await this.identity.refresh();
      if (status === CONFLICT && this.waitingCount < 2) this.pull();
    }
  }
}
