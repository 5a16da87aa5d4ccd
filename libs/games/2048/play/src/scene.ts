import type { Event2048, Rules2048, State2048 } from '@breakroom/2048/rules';
import type { RunUpdate } from '@breakroom/runs';
import { pipe, scan, shareReplay, type OperatorFunction } from 'rxjs';

type Update = RunUpdate<State2048, Event2048>;

export interface Tile {
  /** Stays with a tile as it slides, so that its element does too. */
  readonly id: number;
  readonly value: number;
  /** The cell, counting row by row from the top left. */
  readonly position: number;
  readonly isNew?: boolean;
  readonly isMerging?: boolean;
  /** Slides under the tile that it merged into, and is gone once the move has settled. */
  readonly isAbsorbed?: boolean;
}

/** Everything that the views show, as of one update. It never changes afterwards. */
export interface Scene extends Pick<Rules2048, 'size' | 'winningTile'> {
  readonly cause: Update['cause'];
  readonly events: readonly Event2048[];
  readonly cells: readonly number[];
  /** Oldest first: reordering their elements would cut a slide short. */
  readonly tiles: readonly Tile[];
  readonly score: number;
  /** The points that this update earned. */
  readonly gain: number;
  readonly moves: number;
  readonly isOver: boolean;
}

/** Shared, so that every subscriber sees the same tiles. */
export function toScenes(rules: Rules2048): OperatorFunction<Update, Scene> {
  return pipe(
    scan<Update, Scene, undefined>(
      (previous, update) => nextScene(rules, previous, update),
      undefined,
    ),
    shareReplay({ bufferSize: 1, refCount: true }),
  );
}

function nextScene(rules: Rules2048, previous: Scene | undefined, update: Update): Scene {
  const { cause, state, events } = update;
  const before = cause === 'step' ? previous : undefined;
  let lastId = previous?.tiles.at(-1)?.id ?? 0;
  const newId = (): number => ++lastId;

  return {
    size: rules.size,
    winningTile: rules.winningTile,
    cause,
    events,
    cells: [...state.cells],
    tiles: before
      ? tilesAfter(before.tiles, events, newId)
      : state.cells.flatMap((value, position) =>
          value ? [{ id: newId(), value, position, isNew: cause === 'start' }] : [],
        ),
    score: state.score,
    gain: state.score - (before ?? state).score,
    moves: state.moves,
    isOver: rules.isOver(state),
  };
}

function tilesAfter(
  before: readonly Tile[],
  events: readonly Event2048[],
  newId: () => number,
): Tile[] {
  const destinations = new Map<number, number>();
  const mergeCells = new Set<number>();
  const added: Tile[] = [];

  for (const event of events) {
    if (event.type === 'slide' || event.type === 'merge') destinations.set(event.from, event.to);
    if (event.type === 'merge') {
      mergeCells.add(event.to);
      added.push({ id: newId(), value: event.value, position: event.to, isMerging: true });
    }
    if (event.type === 'spawn')
      added.push({ id: newId(), value: event.value, position: event.at, isNew: true });
  }

  const moved = before
    .filter(({ isAbsorbed }) => !isAbsorbed)
    .map(({ id, value, position: from }) => {
      const position = destinations.get(from) ?? from;
      return { id, value, position, isAbsorbed: mergeCells.has(position) };
    });
  return [...moved, ...added];
}

/** A cell's row and column, counted from 1 as people do. */
export function placeOf(cell: number, size: number): { row: number; column: number } {
  return { row: Math.floor(cell / size) + 1, column: (cell % size) + 1 };
}
