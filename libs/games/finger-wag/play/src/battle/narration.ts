import {
  LEER_BONUS,
  otherSide,
  poisonDamageOf,
  type BattleEvent,
  type Ending,
  type Outcome,
  type Side,
  type TraitId,
} from '@breakroom/finger-wag/rules';
import { characterOf } from '../art';
import { withParticles } from '../i18n/particles';
import type { Texts } from '../i18n';

function namesIn({ side, view }: BattleEvent, t: Texts): { user: string; foe: string } {
  return {
    user: t(`name.${characterOf(side, view)}`),
    foe: t(`name.${characterOf(otherSide(side), view)}`),
  };
}

/** What the log says as an event begins. */
export function announce(event: BattleEvent, t: Texts): string[] {
  if (event.type !== 'move') return [];
  return [
    withParticles(t('log.move', { ...namesIn(event, t), move: t(`move.${event.card.move}`) })),
  ];
}

/** What the log says once an event has landed. */
export function report(event: BattleEvent, t: Texts): string[] {
  return linesOf(event, t).map(withParticles);
}

function linesOf(event: BattleEvent, t: Texts): string[] {
  const { view, side } = event;
  const names = namesIn(event, t);
  if (event.type === 'deal') return view.hasTell ? [t('log.tell', names)] : [];
  if (event.type !== 'move') {
    const amount = poisonDamageOf(view[side]);
    return [t(`log.${event.type}`, { ...names, amount, limit: view.turnLimit })];
  }

  const { outcome } = event;
  const { traits = [], stacks = 1, userHp } = outcome;
  const amount = 'amount' in outcome ? outcome.amount : LEER_BONUS * stacks;
  const total = LEER_BONUS * view[otherSide(side)].leerStacks;
  return [
    ...traits.map((id) => t('log.trait', { trait: t(`trait.${id}`) })),
    ...resultsOf(outcome).map((result) => t(`result.${result}`, { ...names, amount, total })),
    ...(userHp
      ? [t(userHp > 0 ? 'result.heal' : 'result.returned', { ...names, amount: Math.abs(userHp) })]
      : []),
  ];
}

export function explainDefeat(
  { rival, rivalHpLeft, isOutOfTurns, worst }: Ending,
  t: Texts,
): string {
  const left = t('defeat.left', { rival: t(`name.${rival}`), hp: rivalHpLeft });
  const cause =
    worst && !isOutOfTurns
      ? t('defeat.worst', { move: t(`move.${worst.move}`), damage: worst.damage })
      : t('defeat.outOfTurns');
  return withParticles(`${cause} ${left}`);
}

/** The charms and traits that light up with an event. */
export function traitsActingIn(event: BattleEvent): readonly TraitId[] {
  const { view, side } = event;
  if (event.type === 'move') return event.outcome.traits ?? [];
  if (event.type === 'poison' && view[side].poison) return [side === 'cpu' ? 'fang' : view.rival];
  return event.type === 'win' && side === 'player' ? ['crown'] : [];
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
  if (event.type === 'poison')
    return { side, text: `−${poisonDamageOf(event.view[side])}`, tone: 'poison' };
  if (event.type !== 'move') return undefined;

  const { outcome } = event;
  if (outcome.kind === 'damage')
    return { side: otherSide(side), text: `−${outcome.amount}`, tone: 'damage' };
  if ('amount' in outcome && outcome.amount > 0)
    return { side, text: `+${outcome.amount}`, tone: 'heal' };
  if (outcome.userHp) return { side, text: `−${-outcome.userHp}`, tone: 'damage' };
  if (outcome.kind === 'failed') return { side, text: t('float.failed'), tone: 'plain' };
  if (outcome.kind !== 'blocked' && outcome.kind !== 'immune') return undefined;
  return { side: otherSide(side), text: t(`float.${outcome.kind}`), tone: 'plain' };
}
