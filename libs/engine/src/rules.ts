/** Receives what happened during a step, for a view to animate. Checking a score needs none. */
export type Emit<Event> = (event: Event) => void;

/** What `decode` yields where the text stops making sense. */
export const UNREADABLE = Symbol('unreadable');

/**
 * A deterministic game: the same seed and inputs give the same state in every JavaScript engine.
 * `State` is plain, cloneable data that includes the generator. It changes in place, and events are
 * optional, because copying and allocating would take most of a replay's time. An `Input` is a number or a text.
 */
export interface Rules<State = unknown, Input = unknown, Event = unknown> {
  readonly id: string;
  /** Goes up with any change that alters an outcome. */
  readonly version: number;
  /** The version before this one, which its stored replays, saves and waiting runs still need. */
  readonly previous?: Rules<State, Input, Event>;
  /** The most inputs in one run. `isOver` is true once they are used. */
  readonly inputLimit: number;
  start(seed: string, emit?: Emit<Event>): State;
  /**
   * Applies one input to a game that is not over, in place. An illegal input returns false, and
   * changes and emits nothing.
   */
  step(state: State, input: Input, emit?: Emit<Event>): boolean;
  score(state: State): number;
  isOver(state: State): boolean;
  encode(inputs: readonly Input[]): string;
  /** Lazy, so that a short text which unpacks to a huge run costs no more than the limit. */
  decode(text: string): Iterable<Input | typeof UNREADABLE>;
  /** One more sentence, where it would help, on why the input at `index` is refused. */
  explain?(fault: 'unreadable' | 'illegal', index: number): string | undefined;
}

/** A mode's rules as they were in one version, found from its latest. */
export function rulesOfVersion<State, Input, Event>(
  rules: Rules<State, Input, Event> | undefined,
  version: number,
): Rules<State, Input, Event> | undefined {
  return !rules || rules.version === version ? rules : rulesOfVersion(rules.previous, version);
}

/** Everything needed to play a game again, and the score that it should give. */
export interface Run {
  readonly game: string;
  readonly rules: number;
  readonly seed: string;
  readonly inputs: string;
  readonly score: number;
}
