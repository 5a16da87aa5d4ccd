import {
  LEER_BONUS,
  POISON_DAMAGE,
  TURN_LIMIT,
  otherSide,
  type BattleEvent,
  type Outcome,
  type Side,
} from '@breakroom/finger-wag/rules';
import { withParticles } from '../i18n/particles';
import type { Texts } from '../i18n';

/** What the log says as an event begins. */
export function announce(event: BattleEvent, t: Texts): string[] {
  if (event.type !== 'move') return [];
  return [
    withParticles(
      t('log.move', { user: t(`name.${event.side}`), move: t(`move.${event.card.move}`) }),
    ),
  ];
}

/** What the log says once an event has landed. */
export function report(event: BattleEvent, t: Texts): string[] {
  if (event.type === 'deal')
    return event.view.hasTell ? [withParticles(t('log.tell', { foe: t('name.cpu') }))] : [];
  const names = { user: t(`name.${event.side}`), foe: t(`name.${otherSide(event.side)}`) };
  if (event.type !== 'move') {
    return [
      withParticles(t(`log.${event.type}`, { ...names, amount: POISON_DAMAGE, limit: TURN_LIMIT })),
    ];
  }

  const { outcome } = event;
  const amount = 'amount' in outcome ? outcome.amount : LEER_BONUS;
  const total = LEER_BONUS * event.view[otherSide(event.side)].leerStacks;
  return resultsOf(outcome).map((result) =>
    withParticles(t(`result.${result}`, { ...names, amount, total })),
  );
}

function resultsOf(
  outcome: Outcome,
): (Exclude<Outcome['kind'], 'refresh' | 'gamble'> | 'cured' | 'full')[] {
  if (outcome.kind === 'gamble') return [];
  if (outcome.kind === 'heal' && outcome.amount === 0) return ['full'];
  if (outcome.kind !== 'refresh') return [outcome.kind];
  if (outcome.amount === 0) return [outcome.cures ? 'cured' : 'nothing'];
  return outcome.cures ? ['cured', 'heal'] : ['heal'];
}

export interface Floater {
  readonly side: Side;
  readonly text: string;
  readonly tone: 'damage' | 'heal' | 'poison' | 'plain';
}

/** The number or word that floats up from whoever an event has touched. */
export function floaterOf(event: BattleEvent, t: Texts): Floater | undefined {
  const { side } = event;
  if (event.type === 'poison') return { side, text: `−${POISON_DAMAGE}`, tone: 'poison' };
  if (event.type !== 'move') return undefined;

  const { outcome } = event;
  if (outcome.kind === 'damage')
    return { side: otherSide(side), text: `−${outcome.amount}`, tone: 'damage' };
  if ('amount' in outcome && outcome.amount > 0)
    return { side, text: `+${outcome.amount}`, tone: 'heal' };
  if (outcome.kind === 'failed') return { side, text: t('float.failed'), tone: 'plain' };
  if (outcome.kind !== 'blocked' && outcome.kind !== 'immune') return undefined;
  return { side: otherSide(side), text: t(`float.${outcome.kind}`), tone: 'plain' };
}
