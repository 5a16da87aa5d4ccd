import { MOVES, otherSide, type BattleEvent, type MoveId } from '@breakroom/finger-wag/rules';
import { Observable } from 'rxjs';
import { ART } from '../art';
import { DOME_RADIUS, burst, recoil, shockwave, type MoveEffect } from './flourishes';
import { celebrate, meet, mourn, rest, still, toss, wag } from './moments';
import { hydroPump } from './moves/hydro-pump';
import { hyperBeam } from './moves/hyper-beam';
import { leer } from './moves/leer';
import { protect } from './moves/protect';
import { recover } from './moves/recover';
import { refresh } from './moves/refresh';
import { shadowBall } from './moves/shadow-ball';
import { splash } from './moves/splash';
import { tackle } from './moves/tackle';
import { thunderbolt } from './moves/thunderbolt';
import { poisonFumes, toxic } from './moves/toxic';
import { shift } from './paint';
import { Scene, type StageElements } from './scene';
import { restTicker, type Mood } from './timing';
import { WAG_SECONDS } from './wag-time';

export { deal, reveal } from './cards';

const POWER_PER_LEVEL = 0.15;

const EFFECTS: Readonly<Record<MoveId, MoveEffect>> = {
  tackle,
  thunderbolt,
  'hyper-beam': hyperBeam,
  recover,
  leer,
  splash,
  'hydro-pump': hydroPump,
  protect,
  toxic,
  'shadow-ball': shadowBall,
  refresh,
};

/** Emits at the event's impact, and completes at its end. Unsubscribing clears the stage. */
export function battleEvent(
  event: BattleEvent,
  stage: StageElements,
  { pace, isCalm }: Mood,
): Observable<void> {
  return new Observable((subscriber) => {
    const scene = new Scene(stage);
    const impact = isCalm ? composeCalm(scene, event) : compose(scene, event);
    scene.timeline
      .call(
        () => {
          subscriber.next();
        },
        [],
        impact,
      )
      .call(() => {
        subscriber.complete();
      })
      .timeScale(pace);
    return () => {
      scene.cleanUp();
      restTicker();
    };
  });
}

function compose(scene: Scene, event: BattleEvent): number {
  const actor = scene.actor(event.side);
  switch (event.type) {
    case 'toss':
      return toss(scene, event);
    case 'meet':
      return meet(scene, scene.actor('cpu'));
    case 'deal':
      wag(scene, actor);
      return WAG_SECONDS;
    case 'move':
      return composeMove(scene, event);
    case 'recharge':
      return rest(scene, actor);
    case 'poison':
      poisonFumes(scene, 0, actor.centre, 1);
      recoil(scene, 0.25, actor, 6);
      return 0.25;
    case 'win':
    case 'out-of-turns':
      return event.side === 'player'
        ? celebrate(scene, actor)
        : mourn(scene, scene.actor('player'), actor);
  }
}

function composeMove(
  scene: Scene,
  { side, card, outcome }: Extract<BattleEvent, { type: 'move' }>,
): number {
  const [user, foe] = [scene.actor(side), scene.actor(otherSide(side))];
  const isBlocked = outcome.kind === 'blocked';
  const target = isBlocked ? shift(foe.centre, DOME_RADIUS * 0.85 * foe.facing, -15) : foe.centre;
  const power = 1 + POWER_PER_LEVEL * card.level;
  // The player's finger has just wagged for the deal.
  if (side === 'cpu') wag(scene, user);

  const at = side === 'cpu' ? WAG_SECONDS : 0;
  const impact = EFFECTS[card.move]({
    scene,
    at,
    user,
    foe,
    target,
    power,
    hasFailed: isBlocked || outcome.kind === 'failed' || outcome.kind === 'immune',
  });

  if (outcome.kind === 'damage') recoil(scene, impact, foe, 15 + outcome.amount / 5);
  if ((outcome.userHp ?? 0) < 0) recoil(scene, impact + 0.1, user, 20);
  if (isBlocked) shockwave(scene, impact, foe.centre, DOME_RADIUS * 1.5, '#b8fff7');
  if (card.level > 0) {
    const stars = {
      colours: ['#ffd84d', '#fff6cf'],
      count: 6 * card.level,
      reach: 150,
      mote: 'star',
    } as const;
    burst(scene, impact, MOVES[card.move].isAttack ? target : user.centre, stars);
  }
  return impact;
}

function composeCalm(scene: Scene, event: BattleEvent): number {
  if (event.type === 'deal' || event.type === 'meet') return 0;
  const src =
    event.type === 'move'
      ? ART.move(event.card.move)
      : event.type === 'poison'
        ? ART.skull
        : ART.coin;
  return still(
    scene,
    scene.actor(event.side),
    event.type === 'recharge' ? ART.move('hyper-beam') : src,
  );
}

restTicker();
