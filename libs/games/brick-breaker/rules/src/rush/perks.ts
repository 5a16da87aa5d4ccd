import type { Item, PerkId, RushBall, RushState, Traits } from './state';

/** How near the paddle's centre a return must be for Bullseye. */
export const BULLSEYE_REACH = 4;

export const PLAIN_TRAITS: Traits = {
  ballsAtWaveStart: 1,
  drills: false,
  starsExplode: false,
  pull: 0,
  holdTicks: 0,
  hitsPerSpark: 0,
  itemTimeFactor: 1,
  paddleFactor: 1,
  goldFactor: 1,
  topMultiplier: 3,
};

/** A perk changes the traits that the rules read, and may add small hooks. */
interface Perk {
  readonly traits?: Partial<Traits>;
  readonly onPick?: (state: RushState) => void;
  /** This hook and the next return whether they acted. */
  readonly onItem?: (state: RushState, item: Item) => boolean;
  readonly onReturn?: (state: RushState, ball: RushBall) => boolean;
  /** Multiplies a brick's points. A laser's hit has no ball. */
  readonly pointsFactor?: (state: RushState, ball?: RushBall) => number;
}

export const PERKS: Readonly<Record<PerkId, Perk>> = {
  twin: { traits: { ballsAtWaveStart: 2 } },
  drill: { traits: { drills: true } },
  magnet: { traits: { pull: 2.5 } },
  sticky: { traits: { holdTicks: 36 } },
  spark: { traits: { hitsPerSpark: 6 } },
  lasting: { traits: { itemTimeFactor: 2 }, onItem: ({ timers }, item) => item in timers },
  midas: { traits: { goldFactor: 2 } },
  nova: { traits: { starsExplode: true } },
  overdrive: { traits: { topMultiplier: 4 } },
  slim: { traits: { paddleFactor: 0.8 }, pointsFactor: () => 1.4 },
  bank: { pointsFactor: (_, ball) => (ball?.isOffWall ? 2 : 1) },
  crowd: { pointsFactor: ({ balls }) => (balls.length > 1 ? 1.5 : 1) },
  heart: {
    onPick(state) {
      state.lives++;
    },
  },
  guard: {
    onItem(state, item) {
      if (item !== 'split') return false;
      state.nets++;
      return true;
    },
  },
  bullseye: {
    onReturn(state, ball) {
      if (state.bombs > 0 || Math.abs(ball.x - state.paddleX) > BULLSEYE_REACH) return false;
      state.bombs = 1;
      return true;
    },
  },
};

export const PERK_IDS = Object.keys(PERKS) as PerkId[];

export function gainPerk(state: RushState, id: PerkId): void {
  state.perks = [...state.perks, id];
  state.traits = { ...state.traits, ...PERKS[id].traits };
  PERKS[id].onPick?.(state);
}
