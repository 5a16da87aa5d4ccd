import type { Emit, Rules, Run } from '@breakroom/engine';

/** Copies of the state to keep, so that a jump replays at most a five-hundredth of the run. */
const MAX_CHECKPOINTS = 500;

/** A verified run that can be entered anywhere, at the cost of replaying from a checkpoint. */
export class Timeline<State, Input, Event> {
  readonly inputs: readonly Input[];
  private readonly checkpoints: State[] = [];
  private readonly spacing: number;

  constructor(
    private readonly rules: Rules<State, Input, Event>,
    private readonly run: Run,
  ) {
    this.inputs = [...rules.decode(run.inputs)] as Input[];
    this.spacing = Math.ceil((this.inputs.length + 1) / MAX_CHECKPOINTS);
    const state = rules.start(run.seed);
    for (const [position, input] of this.inputs.entries()) {
      if (position % this.spacing === 0) this.checkpoints.push(structuredClone(state));
      rules.step(state, input);
    }
  }

  /** The state after so many inputs. `emit` gets the events of the last of them, or of the start. */
  stateAt(position: number, emit: Emit<Event>): State {
    const index = Math.floor((position - 1) / this.spacing);
    const checkpoint = this.checkpoints[index];
    if (checkpoint === undefined) return this.rules.start(this.run.seed, emit);

    const state = structuredClone(checkpoint);
    const inputs = this.inputs.slice(index * this.spacing, position);
    for (const [step, input] of inputs.entries()) {
      this.rules.step(state, input, step === inputs.length - 1 ? emit : undefined);
    }
    return state;
  }
}
