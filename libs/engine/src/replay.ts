import { UNREADABLE, type Emit, type Rules, type Run } from './rules';

export type ReplayFault = 'unreadable' | 'illegal' | 'after-end' | 'over-limit';

export type Replay<State> =
  | { readonly ok: true; readonly state: State }
  | { readonly ok: false; readonly fault: ReplayFault; readonly index: number };

/** Plays a run from its seed. A run may stop anywhere, but each input in it must be legal. */
export function replay<State, Input, Event>(
  rules: Rules<State, Input, Event>,
  { seed, inputs }: Pick<Run, 'seed' | 'inputs'>,
  emit?: Emit<Event>,
): Replay<State> {
  const state = rules.start(seed, emit);
  let index = 0;
  for (const input of rules.decode(inputs)) {
    if (input === UNREADABLE) return { ok: false, fault: 'unreadable', index };
    if (index === rules.inputLimit) return { ok: false, fault: 'over-limit', index };
    if (rules.isOver(state)) return { ok: false, fault: 'after-end', index };
    if (!rules.step(state, input, emit)) return { ok: false, fault: 'illegal', index };
    index++;
  }
  return { ok: true, state };
}
