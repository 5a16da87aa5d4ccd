// The server's try is the only one. The browser keeps a copy, so that play never waits for the
// network, and this keeps the two the same: what is ahead here is posted, and what is ahead there is
// taken. A copy that has gone another way becomes practice.
import { computed, inject, signal, type Signal } from '@angular/core';
import type { SaveSlot } from '@breakroom/browser';
import { TRY_USED, type Challenge, type OwnTry } from '@breakroom/contract';
import {
  compareInputs,
  dailyBoard,
  replay,
  rulesOfVersion,
  type Relation,
  type Rules,
} from '@breakroom/engine';
import { injectRunSlot, type ArcadeGame, type RunSession, type SavedRun } from '@breakroom/runs';
import { Notices } from '@breakroom/ui';
import { ApiClient } from '@breakroom/web/api';
import { Identity } from '@breakroom/web/players';
import { Outbox } from '@breakroom/web/posting';
import { firstValueFrom, timer } from 'rxjs';
import { injectTexts } from './i18n';
import { injectTrySlots, isBegun } from './saved-tries';

const MAX_WAIT_MS = 2000;

export type AnySession = RunSession<unknown, unknown, unknown>;

/** One player's try at one challenge. Needs an injection context. */
export class DailyTry {
  private readonly api = inject(ApiClient);
  private readonly identity = inject(Identity);
  private readonly outbox = inject(Outbox);
  private readonly notices = inject(Notices);
  private readonly t = injectTexts();
  private readonly slot: SaveSlot<SavedRun>;
  private readonly practiceSlot: SaveSlot<SavedRun>;
  private readonly isReplaced = signal(false);
  private lastPosted = '';

  /** The game on the page, while there is one. */
  session: AnySession | undefined;

  /** Undefined before the first input. */
  readonly run: Signal<OwnTry | undefined> = computed(() => {
    const saved = this.slot.value();
    if (!saved || !isBegun(saved, this.challenge.seed)) return undefined;
    const { rules, inputs, score = 0, isDone = false } = saved;
    return { rules, inputs, score, done: isDone };
  });
  readonly isDone: Signal<boolean> = computed(() => !!this.run()?.done);
  /** The site has given the board another seed, so this try cannot count. */
  readonly isVoid: Signal<boolean> = this.isReplaced.asReadonly();

  constructor(
    readonly game: ArcadeGame,
    readonly challenge: Challenge,
  ) {
    this.slot = injectTrySlots(game.id)(challenge.day);
    this.practiceSlot = injectRunSlot(`${game.id}:practice`);
  }

  /** Takes up what the browser has saved, and the try that came with the challenge. */
  async open(): Promise<void> {
    this.outbox.prepare();
    await this.upgradeSave();
    await this.take(this.challenge.try);
  }

  /** Asks the server how far the try has got. Offline it changes nothing. */
  async read(): Promise<void> {
    const { day, seed } = this.challenge;
    const answer = await firstValueFrom(
      this.api.read<Challenge>(`games/${this.game.id}/daily`, { day }),
    ).catch(() => undefined);
    if (!answer) return;
    if (answer.seed === seed)
      await this.take(answer.try === undefined ? await this.readByName() : answer.try);
    else this.isReplaced.set(true);
  }

  /** For before an input. A slow answer is still taken when it comes. */
  async readBriefly(): Promise<void> {
    await Promise.race([this.read(), firstValueFrom(timer(MAX_WAIT_MS))]);
  }

  /** Sends the try as it stands, unless that has been done. */
  async post(): Promise<void> {
    this.session?.save();
    const [run, name] = [this.run(), this.identity.name()];
    if (!run || name === undefined || this.lastPosted === stampOf(run)) return;
    this.lastPosted = stampOf(run);
    const { day, seed } = this.challenge;
    const delivery = await this.outbox.post({ game: this.game.id, day, seed, ...run }, name);
    if (delivery.kind !== 'refused') return;
    // Reading takes the try that counts, and says so.
    if (delivery.type !== TRY_USED) this.outbox.announce(delivery);
    await this.read();
  }

  /** Ends it where it stands. */
  end(): void {
    this.session?.save();
    const run = this.run();
    if (run) this.write({ ...run, done: true });
    void this.post();
  }

  /** For a saved run that can no longer be a try. */
  keepAsPractice(
    { rules, seed, inputs, isUnderWay }: SavedRun,
    { unlessPractised = false } = {},
  ): void {
    if (unlessPractised && this.practiceSlot.read()?.seed === seed) return;
    const revision = nextRevision(this.practiceSlot);
    this.practiceSlot.write({ revision, rules, seed, inputs, isUnderWay, isPractice: true });
  }

  private async take(own: OwnTry | null | undefined): Promise<void> {
    if (own === undefined) return;
    const rules =
      own && this.run() && this.run()?.inputs !== own.inputs ? await this.loadRules() : undefined;
    this.session?.save();
    const saved = this.slot.read();
    const local = this.run();
    const relation =
      own && local
        ? relationOf(local, own, rules ?? this.session?.rules)
        : own
          ? 'shorter'
          : 'longer';
    if (own && (relation === 'apart' || (relation === 'longer' && own.done))) {
      if (saved) this.keepAsPractice(saved);
      this.notices.warn(() => this.t('try.overruled'));
      this.write(own);
    } else if (own && (relation === 'shorter' || (own.done && !local?.done))) {
      this.write({ ...own, done: own.done || !!local?.done });
    }
    const now = this.run();
    if (own && now && stampOf(now) === stampOf(own)) this.lastPosted = stampOf(own);
    else void this.post();
  }

  /** A browser that cannot save has no key, so the server cannot give it the try, only the score. */
  private async readByName(): Promise<OwnTry | undefined> {
    const who = this.identity.ownQuery();
    if (!who || this.run()) return undefined;
    const board = dailyBoard(this.game.id, this.challenge.day);
    const place = await firstValueFrom(this.api.readPlace(board, who)).catch(() => undefined);
    return place?.own ? { rules: 1, inputs: '', score: place.own.score, done: true } : undefined;
  }

  /** A save of release 1 or 2 does not say its score or whether it is over, and may be practice. */
  private async upgradeSave(): Promise<void> {
    const saved = this.slot.read();
    if (saved?.seed !== this.challenge.seed || saved.isDone !== undefined) return;
    const rules = rulesOfVersion(await this.loadRules(), saved.rules);
    const result = rules && replay(rules, saved);
    if (!rules || !result?.ok) return;
    const revision = nextRevision(this.slot);
    if (saved.isPractice) this.keepAsPractice(saved);
    const [score, isDone] = [rules.score(result.state), rules.isOver(result.state)];
    const blank = {
      inputs: rules.encode([]),
      isUnderWay: false,
      isPractice: undefined,
      score: 0,
      isDone: false,
    };
    this.slot.write({ ...saved, revision, score, isDone, ...(saved.isPractice && blank) });
  }

  private write({ rules, inputs, score, done }: OwnTry): void {
    const { day, seed } = this.challenge;
    const revision = nextRevision(this.slot);
    this.slot.write({ revision, day, seed, rules, inputs, score, isDone: done, isUnderWay: !done });
    this.session?.adoptNewerSave();
  }

  private async loadRules(): Promise<Rules> {
    return this.session?.rules ?? (await this.game.loadReplay()).rules;
  }
}

function relationOf(local: OwnTry, own: OwnTry, latest: Rules | undefined): Relation {
  if (local.rules !== own.rules) return 'apart';
  const rules = rulesOfVersion(latest, own.rules);
  return rules ? compareInputs(rules, local.inputs, own.inputs) : 'same';
}

function stampOf({ inputs, done }: OwnTry): string {
  return `${String(done)} ${inputs}`;
}

function nextRevision(slot: SaveSlot<SavedRun>): number {
  return Math.max((slot.read()?.revision ?? 0) + 1, Date.now());
}
