import { burst, shockwave, type MoveEffect } from '../flourishes';
import {
  TURN,
  along,
  around,
  clamp,
  curve,
  disc,
  glow,
  hoop,
  shift,
  streak,
  times,
  type Point,
} from '../paint';
import { glaringEye } from './leer';

const SHADES = ['#1d1238', '#d2b4ff', '#ff8df0'];

export const shadowBall: MoveEffect = ({ scene, at, user, foe, target, power, hasFailed }) => {
  const cradle = shift(user.finger, 20 * user.facing, -20);
  const passesThrough = hasFailed && target === foe.centre;
  const beyond = passesThrough ? along(cradle, target, 1.45) : target;
  const hit = at + (passesThrough ? 1.25 : 1.5);
  const placeAt = (progress: number): Point => {
    const flown = clamp((progress - 0.42) / 0.58);
    return shift(along(cradle, beyond, flown ** 1.3), 0, Math.sin(flown * 11) * 22);
  };
  scene.dim(at, 1.9, '#3b2a73', 0.75);
  burst(scene, at, cradle, {
    colours: SHADES,
    count: 30 * power,
    reach: 170,
    size: 9,
    duration: 0.75,
    isInward: true,
  });

  scene.layer(at, 1.65, (pen, progress) => {
    const place = placeAt(progress);
    const radius = 46 * Math.sqrt(power) * clamp(progress * 2.8);
    const presence = clamp((1 - progress) * 5);
    for (const lag of [5, 4, 3, 2, 1]) {
      pen.globalAlpha = presence * (0.5 - lag * 0.08);
      disc(pen, placeAt(progress - lag * 0.025), radius * (1 - lag * 0.1), '#8a55f0');
    }
    pen.globalAlpha = presence;
    glow(pen, place, radius * 2.5, '#b06bff');
    for (const arm of times(5, (index) => (index * TURN) / 5)) {
      const wisp = curve(8, (part) =>
        around(place, arm + progress * 16 - part * 1.3, radius * (0.9 + part * 0.65)),
      );
      streak(pen, wisp, ['#1d1238', radius / 5], ['#d2b4ff', radius / 18]);
    }
    disc(pen, place, radius, '#140b2b');
    hoop(pen, place, radius, '#c9a2ff', 3);
    for (const side of [-1, 1]) glaringEye(pen, place, side, radius * 0.6, 1, '#ff8df0');
  });

  if (!passesThrough) {
    shockwave(scene, hit, target, 200, '#b06bff');
    burst(scene, hit, target, { colours: SHADES, count: 26 * power, reach: 200, size: 11 });
    scene.shake(hit, 0.4, 9 * power);
    return hit;
  }

  // It finds nothing to touch: the foe turns see-through, and is left blinking.
  scene.timeline.to(
    foe.body,
    { opacity: 0.35, duration: 0.2, repeat: 1, repeatDelay: 0.15, yoyo: true },
    hit - 0.15,
  );
  shockwave(scene, hit, foe.centre, 120, '#d2b4ff');
  scene.layer(hit + 0.3, 0.5, (pen, progress) => {
    pen.globalAlpha = 1 - progress;
    for (const puff of [0, 1, 2])
      disc(pen, around(beyond, puff * 2.1, 40 * progress), 22, '#d2b4ff');
  });
  return hit;
};
