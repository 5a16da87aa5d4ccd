import { computed, inject, type Signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import type { SaveSlot } from '@breakroom/browser';
import {
  allTimeBoard,
  dailyBoard,
  replay,
  rulesOfVersion,
  type Board,
  type Rules,
  type Run,
} from '@breakroom/engine';
import { ReplaySubject, noop, type Observable } from 'rxjs';
import { SET_GAME, type SetGame } from './set-game';
import {
  injectBestSlot,
  injectRunSlot,
  trySlotName,
  type SavedBest,
  type SavedRun,
} from './formats';
import { newSeed } from './new-seed';

export interface RunUpdate<State, Event> {
  /** Only a step follows from the update before it. A resumed game has no events. */
  readonly cause: 'start' | 'resume' | 'step';
  /** The live state, which the next step changes in place. */
  readonly state: State;
  readonly events: readonly Event[];
}

/** A run, and which board it is for, if any. */
export interface PlayedRun extends Run, Board {
  readonly isPractice?: boolean;
  /** A daily try ends with this. */
  readonly done?: boolean;
}

interface Game<State, Input, Event> {
  /** A game ends in the version that it began in. */
  readonly rules: Rules<State, Input, Event>;
  readonly seed: string;
  readonly state: State;
  readonly inputs: Input[];
  readonly isPractice?: boolean;
  hasRaisedBest?: boolean;
}

type RunSlot = Pick<SaveSlot<SavedRun>, 'read' | 'write' | 'setAside'>;

const UNSAVED: RunSlot = { read: () => undefined, write: noop, setAside: noop };

/** Resumes the game in a slot, or starts one, and follows other tabs while the context lives. */
export function injectRunSession<State, Input, Event>(
  rules: Rules<State, Input, Event>,
  slotName: string = rules.id,
): RunSession<State, Input, Event> {
  const setGame = inject(SET_GAME, { optional: true }) ?? undefined;
  const bestSlot = injectBestSlot(rules.id);
  if (setGame?.kind === 'race')
    return new RunSession(
      rulesOfVersion(rules, setGame.rules) ?? rules,
      UNSAVED,
      bestSlot,
      setGame,
    );

  const slot = injectRunSlot(
    setGame?.kind === 'try'
      ? trySlotName(slotName, setGame.day)
      : setGame
        ? `${slotName}:${setGame.kind}`
        : slotName,
  );
  const session = new RunSession(rules, slot, bestSlot, setGame);
  slot.otherTabWrites$.pipe(takeUntilDestroyed()).subscribe(() => {
    session.adoptNewerSave();
  });
  return session;
}

/** A game being played: it steps the rules, records the run and keeps it saved. */
export class RunSession<State, Input, Event> {
  private readonly updates = new ReplaySubject<RunUpdate<State, Event>>(1);
  private revision = -1;
  private isSaved = true;
  /** A try that has been ended from outside: by its player, or in another tab or device. */
  private isEnded = false;
  private game: Game<State, Input, Event>;

  /** Synchronous, and begins with the latest. */
  readonly updates$: Observable<RunUpdate<State, Event>> = this.updates.asObservable();
  readonly board: Board;
  readonly best: Signal<number> = computed(() => this.bestSlot.value()?.score ?? 0);

  constructor(
    private readonly latestRules: Rules<State, Input, Event>,
    private readonly slot: RunSlot,
    private readonly bestSlot: SaveSlot<SavedBest>,
    private readonly setGame?: SetGame,
  ) {
    const { id } = latestRules;
    this.board = setGame?.day ? dailyBoard(id, setGame.day) : allTimeBoard(id);
    this.game = this.loadNewer() ?? this.begin();
    this.recordBest();
  }

  get rules(): Rules<State, Input, Event> {
    return this.game.rules;
  }

  get state(): State {
    return this.game.state;
  }

  get seed(): string {
    return this.game.seed;
  }

  get score(): number {
    return this.rules.score(this.state);
  }

  get isPractice(): boolean | undefined {
    return this.game.isPractice;
  }

  /** Whether this game holds the player's best score. Equalling an earlier one does not. */
  get isRecord(): boolean {
    return !!this.game.hasRaisedBest && this.rules.score(this.state) >= this.best();
  }

  get isUnderWay(): boolean {
    return this.game.inputs.length > 0 && !this.rules.isOver(this.state);
  }

  /** Encodes every input so far, and so is not for each tick. */
  get run(): PlayedRun {
    const { rules, seed, inputs, state, isPractice } = this.game;
    return {
      ...this.board,
      isPractice,
      rules: rules.version,
      seed,
      inputs: rules.encode(inputs),
      score: rules.score(state),
    };
  }

  /** Plays one turn, and saves it before anything animates. Returns false if the rules refuse it. */
  play(input: Input): boolean {
    this.adoptNewerSave();
    const update = this.step(input);
    if (!update) return false;
    this.write();
    this.updates.next(update);
    return true;
  }

  /** Plays one tick of a real-time game, whose caller decides when to `save`. */
  tick(input: Input): readonly Event[] {
    const update = this.step(input);
    if (update) this.updates.next(update);
    return update?.events ?? [];
  }

  save(): void {
    if (!this.isSaved && !this.loadNewer()) this.write();
  }

  /** Gives up only the run that the player decided about, and not one that another tab has advanced. */
  restart(givenUp: Run): void {
    if (this.isStill(givenUp)) this.begin();
  }

  /** Gives up a run as `restart` does, for practice that goes on from another. Returns false if it is kept. */
  practiseInstead(
    givenUp: Run,
    { rules: version, seed, inputs }: Pick<Run, 'rules' | 'seed' | 'inputs'>,
  ): boolean {
    const rules = rulesOfVersion(this.latestRules, version);
    if (!rules || !this.isStill(givenUp)) return false;
    return this.practiseFrom([...rules.decode(inputs)] as Input[], seed, rules);
  }

  /** From now on this game goes on no board, and sets no best score. */
  beginPractice(): void {
    this.adoptNewerSave();
    if (!this.game.isPractice) this.practiseFrom(this.game.inputs);
  }

  /** Takes back the last input, which makes the game practice. */
  undo(): void {
    this.adoptNewerSave();
    this.practiseFrom(this.game.inputs.slice(0, -1));
  }

  adoptNewerSave(): void {
    this.loadNewer();
  }

  private step(input: Input): RunUpdate<State, Event> | undefined {
    const { rules, state, inputs } = this.game;
    if (this.isEnded || (this.setGame?.kind === 'try' && this.setGame.host.isHeld()))
      return undefined;
    const scoreBefore = rules.score(state);
    const events: Event[] = [];
    if (rules.isOver(state) || !rules.step(state, input, (event) => events.push(event)))
      return undefined;

    inputs.push(input);
    this.isSaved = false;
    if (rules.score(state) !== scoreBefore) this.recordBest();
    return { cause: 'step', state, events };
  }

  private isStill(run: Run): boolean {
    this.adoptNewerSave();
    const { seed, inputs } = this.run;
    return seed === run.seed && inputs === run.inputs;
  }

  private practiseFrom(inputs: Input[], seed = this.game.seed, rules = this.rules): boolean {
    if (this.setGame?.kind === 'try') return false;
    const result = replay(rules, { seed, inputs: rules.encode(inputs) });
    if (!result.ok) return false;
    this.game = { ...this.game, rules, seed, state: result.state, inputs, isPractice: true };
    this.write();
    this.updates.next({ cause: 'resume', state: result.state, events: [] });
    return true;
  }

  private begin(): Game<State, Input, Event> {
    const seed = this.setGame?.seed ?? newSeed();
    const events: Event[] = [];
    const state = this.latestRules.start(seed, (event) => events.push(event));
    const isPractice = this.setGame && this.setGame.kind !== 'try' ? true : undefined;
    this.game = { rules: this.latestRules, seed, state, inputs: [], isPractice };
    this.write();
    this.updates.next({ cause: 'start', state, events });
    return this.game;
  }

  private loadNewer(): Game<State, Input, Event> | undefined {
    const saved = this.slot.read();
    if (!saved || saved.revision <= this.revision) return undefined;
    if (saved.seed !== (this.setGame?.seed ?? saved.seed)) return undefined;
    this.isEnded ||= !!saved.isDone;
    if (this.isEnded) return undefined;

    const rules = rulesOfVersion(this.latestRules, saved.rules);
    const result = rules && replay(rules, saved);
    if (!rules || !result?.ok) {
      this.slot.setAside(saved.rules > this.latestRules.version ? 'newer' : 'damaged');
      return undefined;
    }
    // The replay has shown that every input is readable.
    const inputs = [...rules.decode(saved.inputs)] as Input[];
    this.game = {
      rules,
      seed: saved.seed,
      state: result.state,
      inputs,
      isPractice: saved.isPractice,
      hasRaisedBest: saved.hasRaisedBest,
    };
    this.revision = saved.revision;
    this.isSaved = true;
    this.updates.next({ cause: 'resume', state: result.state, events: [] });
    return this.game;
  }

  private write(): void {
    const { seed, inputs, isPractice, hasRaisedBest } = this.game;
    // With the clock in it, a revision stays newer than another tab's even if the slot was emptied.
    this.revision = Math.max(this.revision + 1, Date.now());
    this.isSaved = true;
    const day = this.setGame?.kind === 'try' ? this.setGame.day : undefined;
    // A tab left open on a closed day must not overwrite the day that now has its slot.
    if (this.isEnded || (day && day < (this.slot.read()?.day ?? ''))) return;
    this.slot.write({
      day,
      revision: this.revision,
      rules: this.rules.version,
      seed,
      inputs: this.rules.encode(inputs),
      isUnderWay: this.isUnderWay,
      isPractice,
      hasRaisedBest,
      ...(day && { score: this.score, isDone: this.rules.isOver(this.state) }),
    });
  }

  private recordBest(): void {
    if (this.game.isPractice) return;
    const score = this.rules.score(this.game.state);
    if (score <= (this.bestSlot.read()?.score ?? 0)) return;
    this.bestSlot.write({ score });
    this.game.hasRaisedBest = true;
  }
}
