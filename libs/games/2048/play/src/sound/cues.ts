import type { Cue } from '@breakroom/sound';
import type { Scene } from '../scene';
import { POP_MS, SLIDE_MS } from '../timing';
import type { SoundName } from './kit';

/** Smaller tiles come too often to be an occasion. */
const TILE_OF_NOTE = 64;
const MERGE_DELAY = SLIDE_MS / 1000;
const AFTER_MERGE = (SLIDE_MS + POP_MS) / 1000;

/** What a move sounds like. Of several merges, the largest is heard. */
export function cuesOfMove({ events, cells, isOver }: Scene): Cue<SoundName>[] {
  const cues: Cue<SoundName>[] = [{ sound: 'slide' }];
  const merges = events.flatMap((event) => (event.type === 'merge' ? [event.value] : []));
  const largest = Math.max(0, ...merges);
  if (largest > 0) cues.push({ sound: 'merge', step: Math.log2(largest) - 2, delay: MERGE_DELAY });

  const asLarge = (tiles: readonly number[]): number =>
    tiles.filter((tile) => tile >= largest).length;
  const isBestTile = largest >= TILE_OF_NOTE && asLarge(cells) === asLarge(merges);
  if (events.some(({ type }) => type === 'win'))
    cues.push({ sound: 'win', delay: AFTER_MERGE, vibration: [30, 60, 30, 60, 60] });
  else if (isOver) cues.push({ sound: 'end', delay: 2 * AFTER_MERGE });
  else if (isBestTile) cues.push({ sound: 'best-tile', delay: AFTER_MERGE, vibration: [20] });
  return cues;
}
