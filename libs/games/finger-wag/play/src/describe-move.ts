import {
  LEER_BONUS,
  MOVES,
  POISON_DAMAGE,
  forecast,
  poisonDamageOf,
  typicalOutcome,
  type BattleView,
  type Card,
} from '@breakroom/finger-wag/rules';
import type { Texts } from './i18n';

/** What a card would do if it were played now, in a few words a line. */
export function describeNow(card: Card, view: BattleView, t: Texts): string[] {
  const outcome = forecast(view, card);
  const cost = MOVES[card.move].needsRecharge && !outcome.skipsRest ? [t('card.recharge')] : [];
  const bonus = LEER_BONUS * (outcome.stacks ?? 1);
  // The shield is down again before a resting foe moves.
  if (card.move === 'protect' && view.cpu.isRecharging) return [t('card.foeRests')];
  switch (outcome.kind) {
    case 'damage':
      return [
        t('card.damage', { amount: outcome.amount }),
        ...(outcome.amount >= view.cpu.hp ? [t('card.wins')] : cost),
      ];
    case 'heal':
      return [outcome.amount > 0 ? t('card.heal', { amount: outcome.amount }) : t('card.full')];
    case 'refresh': {
      const lines = [
        ...(outcome.cures ? [t('card.cure')] : []),
        ...(outcome.amount > 0 ? [t('card.heal', { amount: outcome.amount })] : []),
      ];
      return lines.length > 0 ? lines : [t('card.noCure')];
    }
    case 'gamble':
      return outcome.tenths > 0
        ? [t('card.gamble', { percent: outcome.tenths * 10 })]
        : [t('card.failed')];
    case 'blocked':
    case 'immune':
    case 'leer':
    case 'poison':
    case 'poisoned-already':
    case 'shield':
    case 'failed':
    case 'nothing':
      return [t(`card.${outcome.kind}`, { bonus, poison: poisonDamageOf(outcome) }), ...cost];
  }
}

/** What a move does at its level, outside a battle. */
export function describeMove({ move, level }: Card, t: Texts): string {
  const outcome = typicalOutcome(move, level);
  const amount = 'amount' in outcome ? outcome.amount : 0;
  if (outcome.kind === 'refresh' && amount === 0) return t('card.cure');
  const percent = outcome.kind === 'gamble' ? outcome.tenths * 10 : 0;
  if (outcome.kind === 'gamble' && percent === 0) return t('about.protectOnce');
  return t(`about.${move}`, { amount, percent, bonus: LEER_BONUS, poison: POISON_DAMAGE });
}
