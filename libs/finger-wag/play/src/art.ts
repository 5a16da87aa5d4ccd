import type { Difficulty, MoveId, Side } from '@breakroom/finger-wag/rules';

export const POSES = ['idle', 'wag', 'hurt', 'faint'] as const;
export type Pose = (typeof POSES)[number];

const fileOf = (name: string): string => `art/finger-wag/${name}.svg`;

/** Where the build puts the files of this library's `art` folder. */
export const ART = {
  coin: fileOf('coin'),
  skull: fileOf('skull'),
  tell: fileOf('tell'),
  move: (id: MoveId): string => fileOf(`moves/${id}`),
  stage: (difficulty: Difficulty): string => fileOf(`stages/${difficulty}`),
  creature: (side: Side, part: Pose | 'hand'): string => fileOf(`${side}/${part}`),
} as const;
