import type { Ball, CommonState, Field, Point } from '@breakroom/brick-breaker/rules/core';

/** Where a mode keeps the things that move. */
export interface Pieces<State> {
  readonly field: Field;
  ballsOf(state: State): readonly Ball[];
  /** The balls, and whatever else flies or falls. */
  bodiesOf(state: State): readonly Point[];
  paddleWidthOf(state: State): number;
}

/** One picture's worth: the state, with what moves placed between two ticks. */
export interface Frame<State = CommonState, Event = unknown> {
  readonly state: State;
  /** What has happened since the frame before. */
  readonly events: readonly Event[];
  readonly paddleX: number;
  /** Where to draw one of the state's bodies. */
  readonly placeOf: (body: Point) => Point;
  /** Whether another frame follows at once. */
  readonly isMoving: boolean;
}

interface Pose {
  readonly phase: CommonState['phase'];
  readonly paddleX: number;
  /** The rules change a body in place, so it is its own key. */
  readonly places: ReadonlyMap<Point, Point>;
}

/** Remembers the last two ticks, so that a frame can be drawn between them. */
export class Motion<State extends CommonState> {
  private from: Pose | undefined;
  private to: Pose | undefined;

  constructor(private readonly pieces: Pieces<State>) {}

  /** Nothing glides into a state that is not the next tick, or begins a phase. */
  record(state: State, isNextTick: boolean): void {
    const { phase, paddleX } = state;
    const bodies = this.pieces.bodiesOf(state);
    this.from = isNextTick && this.to?.phase === phase ? this.to : undefined;
    this.to = {
      phase,
      paddleX,
      places: new Map(bodies.map((body) => [body, { x: body.x, y: body.y }])),
    };
  }

  paddleAt(state: State, progress: number): number {
    return between(this.from?.paddleX, state.paddleX, progress);
  }

  placesAt(state: State, progress: number, shownPaddleX: number): Frame['placeOf'] {
    const { from, to } = this;
    const ride = state.phase === 'serve' ? shownPaddleX - state.paddleX : undefined;
    return (body) => {
      const { x, y } = to?.places.get(body) ?? body;
      if (ride !== undefined) return { x: x + ride, y };
      const before = from?.places.get(body);
      return { x: between(before?.x, x, progress), y: between(before?.y, y, progress) };
    };
  }
}

function between(from: number | undefined, to: number, progress: number): number {
  return from === undefined ? to : from + (to - from) * progress;
}
