import { ART, imageAt } from '../../art';
import { aura, burst, type MoveEffect } from '../flourishes';
import {
  along,
  between,
  clamp,
  disc,
  glow,
  hoop,
  picture,
  shift,
  swell,
  times,
  type Point,
} from '../paint';
import type { Scene } from '../scene';

export const toxic: MoveEffect = ({ scene, at, user, foe, target, power, hasFailed }) => {
  const hit = at + 0.95;
  const slimes = ['#9b34d9', '#c77dff', '#b6f25c'];
  scene.dim(at, 2, '#250a3d', 0.6);
  aura(scene, at, 0.7, user.finger, 80, '#b14cf0');
  burst(scene, at, user.finger, {
    colours: slimes,
    count: 9 * power,
    reach: 50,
    mote: 'bubble',
    size: 13,
    fall: -60,
  });

  for (const index of times(3 * power, (count) => count)) {
    const [lift, size, landing] = [
      between(80, 150),
      between(17, 25),
      shift(target, between(-25, 25), between(-35, 15)),
    ];
    const leaves = hit - 0.5 + index * 0.1;
    scene.layer(leaves, 0.5, (pen, progress) => {
      for (const lag of [4, 3, 2, 1, 0]) {
        disc(
          pen,
          along(user.finger, landing, clamp(progress - lag * 0.045), lift),
          size * (1 - lag * 0.18),
          lag ? '#7a22b8' : '#a63fe8',
        );
      }
      disc(pen, shift(along(user.finger, landing, progress, lift), -6, -7), size * 0.28, '#e9ccff');
    });
    burst(scene, leaves + 0.5, landing, {
      colours: slimes,
      count: 10,
      reach: 110,
      size: 11,
      fall: 120,
    });
  }
  if (hasFailed) return hit;

  scene.layer(hit, 1.1, (pen, progress) => {
    pen.globalAlpha = 0.75 * swell(progress);
    disc(pen, foe.feet, 105 * clamp(progress * 4), '#7a22b8', 0.2);
    hoop(pen, foe.feet, 105 * clamp(progress * 4), '#b6f25c', 3, 0.2);
  });
  poisonFumes(scene, hit + 0.15, foe.centre, power);
  return hit;
};

export function poisonFumes(scene: Scene, at: number, centre: Point, power: number): void {
  const skull = imageAt(ART.skull);
  burst(scene, at, shift(centre, 0, 40), {
    colours: ['#c77dff', '#b6f25c'],
    count: 12 * power,
    reach: 85,
    mote: 'bubble',
    size: 14,
    fall: -130,
    duration: 0.9,
  });
  scene.layer(at, 0.95, (pen, progress) => {
    const place = shift(centre, Math.sin(progress * 7) * 8, -20 - 70 * progress);
    pen.globalAlpha = swell(progress);
    glow(pen, place, 100, '#b14cf0');
    picture(pen, skull, place, (55 + 40 * progress) * Math.sqrt(power));
  });
}
