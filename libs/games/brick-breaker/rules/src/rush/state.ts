import type { Point } from '../field';
import type { Ball, Brick, BrickEvent, BrickType, CommonState } from '../state';
import type { Shape } from './shapes';

export type TimedItem = 'wide' | 'fire' | 'laser' | 'dare';
export type Item = TimedItem | 'split' | 'bomb' | 'net';

// prettier-ignore
export type PerkId =
  | 'twin' | 'drill' | 'magnet' | 'sticky' | 'spark' | 'lasting' | 'heart' | 'bank'
  | 'slim' | 'midas' | 'guard' | 'nova' | 'bullseye' | 'overdrive' | 'crowd';

/** `boosts` is what Dare and the perks add to a brick. */
export type ScoreSource = 'bricks' | 'combo' | 'boosts' | 'gold' | 'time' | 'lives';

/** A brick as its wall's maker placed it. */
export interface Cell {
  readonly type: BrickType;
  readonly item?: Item;
}

export interface Wave {
  /** A stage from the editor has none. */
  readonly shape?: Shape;
  readonly cells: readonly (Cell | null)[];
  readonly speed: number;
  readonly seconds: number;
}

export interface RushBall extends Ball {
  /** Since it last left the paddle. */
  hasHit: boolean;
  /** It has met a side wall, and since then neither broken a brick nor touched the paddle. */
  isOffWall: boolean;
  /** For how many more ticks the paddle holds it. */
  heldTicks: number;
}

/** Something that falls, and counts if the paddle catches it. */
export interface Drop extends Point {
  readonly kind: Item | 'gold';
  /** Gold waits its turn, so that a quick hand can catch it all. */
  waitTicks: number;
}

/** The numbers of the game that perks change. */
export interface Traits {
  readonly ballsAtWaveStart: number;
  /** A ball's first hit after the paddle breaks a hard brick at once. */
  readonly drills: boolean;
  readonly starsExplode: boolean;
  /** How far a drop moves towards the paddle in a tick. */
  readonly pull: number;
  readonly holdTicks: number;
  /** 0 is never. */
  readonly hitsPerSpark: number;
  readonly itemTimeFactor: number;
  readonly paddleFactor: number;
  readonly goldFactor: number;
  readonly topMultiplier: number;
}

/** `phase` stays `flight` while gold falls, and is `clear` while perks are offered. */
export interface RushState extends CommonState {
  readonly waves: readonly Wave[];
  /** Three perks for each gap between waves. */
  readonly offers: readonly (readonly PerkId[])[];
  /** Counts from 1. */
  wave: number;
  ticksLeft: number;
  isCleared: boolean;
  bricks: ((Brick & Cell) | null)[];
  /** How many more bricks must break before the rest turn gold. */
  bricksToGo: number;
  balls: RushBall[];
  drops: Drop[];
  shots: Point[];
  /** The ticks that each timed item has left. */
  readonly timers: Record<TimedItem, number>;
  bombs: number;
  nets: number;
  perks: readonly PerkId[];
  traits: Traits;
  hits: number;
  /** Gold caught in this wave since the last one that was missed. */
  goldStreak: number;
  /** They add up to `score`. */
  readonly sources: Record<ScoreSource, number>;
}

export type RushEvent =
  | BrickEvent
  | { readonly type: 'blast'; readonly index: number }
  | { readonly type: 'spark'; readonly from: number; readonly to: number }
  | { readonly type: 'item'; readonly item: Item }
  | { readonly type: 'gold' | 'time-bonus'; readonly points: number }
  | { readonly type: 'net'; readonly x: number }
  /** A perk has done its work, at a brick or otherwise at the paddle. */
  | { readonly type: 'perk'; readonly perk: PerkId; readonly index?: number }
  | { readonly type: 'combo-lost' | 'time-up' };
