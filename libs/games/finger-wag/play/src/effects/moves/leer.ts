import { type MoveEffect } from '../flourishes';
import {
  along,
  around,
  clamp,
  curve,
  glow,
  polygon,
  shift,
  star,
  streak,
  swell,
  times,
  type Pen,
  type Point,
} from '../paint';

export const leer: MoveEffect = ({ scene, at, user, foe, target, power, hasFailed }) => {
  const hit = at + 0.95;
  const eyes = { x: along(user.centre, target, 0.42).x, y: Math.max(90, user.centre.y - 140) };
  const size = 105 * Math.sqrt(power);
  scene.dim(at, 1.8, '#3a0414', 0.8);
  scene.move(user, at, { x: 14, rotation: 7, duration: 0.3 });
  scene.move(user, hit + 0.3, {});

  scene.layer(at + 0.05, 1.5, (pen, progress) => {
    pen.globalAlpha = swell(progress, 0.15);
    for (const side of [-1, 1]) {
      glow(pen, shift(eyes, side * size * 0.65, 0), size, '#ff2d4d');
      glaringEye(pen, eyes, side, size, clamp(progress * 4), '#fff2a8');
    }
    star(
      pen,
      shift(eyes, size * user.facing, -size * 0.3),
      70 * swell(clamp((progress - 0.25) * 3), 0.5),
      '#ffffff',
      { waist: 0.12, spin: progress * 3 },
    );
  });

  const aim = Math.atan2(target.y - eyes.y, target.x - eyes.x);
  for (const wave of times(3 * power, (index) => index)) {
    scene.layer(hit - 0.35 + wave * 0.09, 0.4, (pen, progress) => {
      const front = along(eyes, target, progress);
      pen.globalAlpha = swell(progress);
      streak(
        pen,
        curve(8, (part) => around(front, aim + (part - 0.5) * 2, 25 + 45 * progress)),
        ['#ff2d4d', 9],
        ['#ffd0d6', 3],
      );
    });
  }
  if (hasFailed) return hit;

  scene.move(foe, hit, { x: -10, scaleX: 0.86, scaleY: 0.82 });
  scene.move(foe, hit + 0.55, { duration: 0.25 });
  scene.layer(hit, 0.8, (pen, progress) => {
    for (const column of [-1, 0, 1]) {
      const drop = (progress * 1.6 + Math.abs(column) * 0.35) % 1;
      const tip = shift(foe.centre, column * 55, -70 + 130 * drop);
      pen.globalAlpha = swell(drop) * swell(progress, 0.1);
      streak(
        pen,
        [shift(tip, -19, -19), tip, shift(tip, 19, -19)],
        ['#16307a', 15],
        ['#8fc0ff', 8],
      );
    }
  });
  return hit;
};

export function glaringEye(
  pen: Pen,
  centre: Point,
  side: number,
  size: number,
  openness: number,
  colour: string,
): void {
  const at = (x: number, y: number): Point => shift(centre, side * x * size, y * size * openness);
  const lid = curve(12, (part) =>
    at(0.15 + part, 0.2 - 0.62 * part + Math.sin(part * Math.PI) * 0.42),
  );
  polygon(pen, lid, colour);
  streak(pen, [at(0.1, 0.22), at(1.22, -0.47)], ['#2a0612', size * 0.11]);
  streak(pen, [at(0.62, -0.02), at(0.62, 0.18)], ['#b3122e', size * 0.13 * openness]);
}
