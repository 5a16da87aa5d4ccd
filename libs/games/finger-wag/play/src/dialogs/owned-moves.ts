import { MOVE_IDS, type Card, type Progress } from '@breakroom/finger-wag/rules';

export function ownedCards({ moves }: Progress): Card[] {
  return MOVE_IDS.flatMap((move) => (moves[move] ? [{ move, level: moves[move].level }] : []));
}
