import { DIFFICULTY_IDS, type Difficulty } from './difficulties';
import type { RivalId, ScarfId } from './ids';
import type { Progress } from './progress';

/** How many stars open each scarf. */
export const SCARVES: Readonly<Record<ScarfId, number>> = {
  berry: 1,
  stripes: 3,
  dots: 6,
  night: 10,
  rainbow: 14,
  gold: 18,
};

export function hasStar({ stars }: Progress, rival: RivalId, difficulty: Difficulty): boolean {
  return stars?.[rival]?.includes(difficulty) ?? false;
}

export function countStars({ stars = {} }: Progress): number {
  return Object.values(stars).flatMap((won) => DIFFICULTY_IDS.filter((id) => won.includes(id)))
    .length;
}

export function withStar(progress: Progress, rival: RivalId, difficulty: Difficulty): Progress {
  const won = DIFFICULTY_IDS.filter((id) => id === difficulty || hasStar(progress, rival, id));
  return { ...progress, stars: { ...progress.stars, [rival]: won } };
}

/** No scarf means the one that the creature is drawn with. */
export function withScarf(progress: Progress, scarf?: ScarfId): Progress | undefined {
  return scarf && countStars(progress) < SCARVES[scarf] ? undefined : { ...progress, scarf };
}
