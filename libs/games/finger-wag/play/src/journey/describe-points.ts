import { POINTS_PER_SPARE_TURN as perTurn, type BattleResult } from '@breakroom/finger-wag/rules';
import type { injectJourneyTexts } from './i18n';

/** Where one battle's points came from. */
export function describePoints(
  { isWon, points, fullBounty, rivalHp, rivalHpLeft }: BattleResult,
  t: ReturnType<typeof injectJourneyTexts>,
): string {
  return isWon
    ? t('points.won', { ...points, perTurn, spare: points.speed / perTurn })
    : t('points.lost', { fullBounty, rivalHp, dealt: rivalHp - rivalHpLeft });
}
