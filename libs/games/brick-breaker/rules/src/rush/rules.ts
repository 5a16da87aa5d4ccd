import { createRandom, type Random, type Rules } from '@breakroom/engine';
import { decode, encode, type LogFormat } from '../encoding';
import { STARTING_LIVES, TICKS_PER_SECOND } from '../state';
import { launches, paddleXOf, pickOf, type TickInput } from '../tick-input';
import { ridePaddle, serve } from './balls';
import { RUSH_FIELD } from './field';
import { beginNextWave, playFlight } from './flow';
import { placePaddle } from './items';
import { PLAIN_TRAITS, gainPerk } from './perks';
import type { Cell, PerkId, RushEvent, RushState, Wave } from './state';
import { drawOffers, drawWaves, waveOfStage } from './waves';

type RushRules = Rules<RushState, TickInput, RushEvent>;

const TICK_LIMIT = 20 * 60 * TICKS_PER_SECOND;
/** The paddle's width changes, so a log may ask for any place and the rules keep the paddle in. */
const LOG: LogFormat = { header: 'Rush', minX: 0, maxX: RUSH_FIELD.width, hasPicks: true };

export const brickRushRules: RushRules = {
  id: 'brick-rush',
  version: 1,
  inputLimit: TICK_LIMIT,

  start(seed) {
    const random = createRandom(seed);
    return newGame(random, drawWaves(random), drawOffers(random));
  },

  step(state, input, emit) {
    const pick = pickOf(input);
    if (pick !== undefined) {
      const perk = state.phase === 'clear' ? state.offers[state.wave - 1]?.[pick] : undefined;
      if (!perk) return false;
      gainPerk(state, perk);
      beginNextWave(state);
      emit?.({ type: 'perk', perk });
    } else {
      if (state.phase === 'clear' || paddleXOf(input) > LOG.maxX) return false;
      placePaddle(state, paddleXOf(input));
      if (state.phase === 'flight') playFlight(state, launches(input), emit);
      else playServe(state, launches(input));
    }
    if (++state.ticks >= TICK_LIMIT) state.phase = 'over';
    return true;
  },

  score: (state) => state.score,
  isOver: (state) => state.phase === 'over',
  encode: (inputs) => encode(inputs, LOG),
  decode: (text) => decode(text, LOG),

  explain(fault, index) {
    if (fault === 'illegal')
      return 'One of three perks is picked after each of the first four waves, and at no other time.';
    return index === 0
      ? `A Brick Rush log begins with "${LOG.header}". A Classic log belongs to brick-breaker.`
      : undefined;
  },
};

/** A game of one wave, from the editor. It has no board. */
export function rulesOfStage(cells: readonly (Cell | null)[]): RushRules {
  return {
    ...brickRushRules,
    start: (seed) => newGame(createRandom(seed), [waveOfStage(cells)], []),
  };
}

function newGame(random: Random, waves: Wave[], offers: PerkId[][]): RushState {
  const state: RushState = {
    random,
    waves,
    offers,
    phase: 'serve',
    wave: 0,
    ticksLeft: 0,
    isCleared: false,
    bricks: [],
    bricksToGo: 0,
    balls: [],
    drops: [],
    shots: [],
    timers: { wide: 0, fire: 0, laser: 0, dare: 0 },
    bombs: 0,
    nets: 0,
    perks: [],
    traits: PLAIN_TRAITS,
    paddleX: RUSH_FIELD.width / 2,
    score: 0,
    sources: { bricks: 0, combo: 0, boosts: 0, gold: 0, time: 0, lives: 0 },
    lives: STARTING_LIVES,
    combo: 0,
    hits: 0,
    goldStreak: 0,
    ticks: 0,
  };
  beginNextWave(state);
  return state;
}

function playServe(state: RushState, isLaunch: boolean): void {
  ridePaddle(state);
  if (!isLaunch) return;
  serve(state);
  state.phase = 'flight';
}
