import { rulesOfMode, type Direction, type Event2048, type State2048 } from '@breakroom/2048/rules';
import type { RunUpdate } from '@breakroom/runs';
import { rowsOf } from '@breakroom/testing';
import { Subject } from 'rxjs';
import { toScenes, type Scene } from '../src/scene';

/** The scene that the real rules give from a made-up board. */
export function sceneAfter(board: string, directions: Direction[], seed = '0'.repeat(32)) {
  const rows = rowsOf(board);
  const rules = rulesOfMode(rows.length === 4 ? '2048' : `2048-${rows.length}x${rows.length}`);
  const state = { ...rules.start(seed), cells: rows.flat() };
  const updates = new Subject<RunUpdate<State2048, Event2048>>();
  let scene!: Scene;
  updates.pipe(toScenes(rules)).subscribe((next) => (scene = next));

  updates.next({ cause: 'resume', state, events: [] });
  for (const direction of directions) {
    const events: Event2048[] = [];
    if (rules.step(state, direction, (event) => events.push(event))) {
      updates.next({ cause: 'step', state, events });
    }
  }
  return scene;
}
