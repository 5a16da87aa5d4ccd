import { nextInt, shuffled, type Random } from '@breakroom/engine';
import { TYPE_OF_LETTER } from '../state';
import { RUSH_FIELD } from './field';
import { ITEMS, SHARES } from './items';
import { PERK_IDS } from './perks';
import { SHAPES, type Shape } from './shapes';
import type { Cell, Item, PerkId, RushState, Wave } from './state';

const SPEEDS = [7, 7.75, 8.5, 9.25, 10];
const SECONDS = 55;
const BRICKS_PER_ITEM = 8;
/** Perks add power, so each wave turns more of its lowest bricks hard. */
const HARDENED_PER_WAVE = 3;
const PERKS_PER_OFFER = 3;
/** A stage from the editor gets a second more for each brick over a wave's usual count. */
const USUAL_BRICKS = 40;
const STAGE_SPEED = 8;

const { columns, rows } = RUSH_FIELD.grid;
const ITEM_BAG = ITEMS.flatMap((item) => Array<Item>(SHARES[item]).fill(item));

export function waveOf({ waves, wave }: RushState): Wave {
  const current = waves[wave - 1];
  if (!current) throw new RangeError(`There is no wave ${wave}.`);
  return current;
}

/** Drawn before play begins, so that nothing a player does can change them. */
export function drawWaves(random: Random): Wave[] {
  const shapes = shuffled(Object.keys(SHAPES) as Shape[], random);
  return SPEEDS.flatMap((speed, place) => {
    const shape = shapes[place];
    return shape ? { shape, cells: cellsOf(shape, place, random), speed, seconds: SECONDS } : [];
  });
}

export function drawOffers(random: Random): PerkId[][] {
  const perks = shuffled(PERK_IDS, random);
  return SPEEDS.slice(1).map(() => perks.splice(0, PERKS_PER_OFFER));
}

export function waveOfStage(cells: readonly (Cell | null)[]): Wave {
  const extraBricks = Math.max(0, cells.filter(Boolean).length - USUAL_BRICKS);
  return { cells, speed: STAGE_SPEED, seconds: SECONDS + extraBricks };
}

function cellsOf(shape: Shape, place: number, random: Random): (Cell | null)[] {
  const letters = SHAPES[shape].replace(/\s/g, '').padStart(columns * rows, '.');
  const types = Array.from(letters, (letter) => TYPE_OF_LETTER[letter]);
  const itemCount = Math.round(types.filter(Boolean).length / BRICKS_PER_ITEM);
  const normals = types.flatMap((type, index) => (type === 'normal' ? index : []));
  for (const index of normals.splice(normals.length - place * HARDENED_PER_WAVE))
    types[index] = 'hard';
  // A Split among the first wave's lowest bricks gets a game going.
  const opener = place === 0 ? normals.splice(-1 - nextInt(random, 2), 1) : [];
  const holders = shuffled(normals, random).slice(0, itemCount - opener.length);

  return types.map((type, index) => {
    if (opener.includes(index)) return { type: 'normal', item: 'split' };
    const item = holders.includes(index) ? ITEM_BAG[nextInt(random, ITEM_BAG.length)] : undefined;
    return type ? { type, item } : null;
  });
}
