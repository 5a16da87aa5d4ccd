export const DIFFICULTY_IDS = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTY_IDS)[number];

/** `power` multiplies the CPU's attacks, in tenths so that damage stays whole. */
export const DIFFICULTIES: Readonly<
  Record<Difficulty, { hp: number; power: number; reward: number }>
> = {
  easy: { hp: 180, power: 10, reward: 50 },
  medium: { hp: 300, power: 12, reward: 100 },
  hard: { hp: 400, power: 15, reward: 150 },
};

export const PLAYER = { hp: 200, power: 10 } as const;
export const LOSS_REWARD = 10;
