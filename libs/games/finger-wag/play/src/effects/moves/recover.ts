import { MOTES, shockwave, type MoveEffect } from '../flourishes';
import {
  TURN,
  around,
  between,
  clamp,
  curve,
  glow,
  hoop,
  polygon,
  shift,
  star,
  streak,
  swell,
  times,
} from '../paint';

export const recover: MoveEffect = ({ scene, at, user, power }) => {
  const hit = at + 0.85;
  const { feet, centre } = user;
  scene.dim(at, 1.7, '#04331f', 0.5);
  scene.move(user, at + 0.2, { y: -22, duration: 0.6, ease: 'sine.inOut' });
  scene.move(user, hit + 0.35, { duration: 0.4, ease: 'sine.inOut' });

  scene.layer(at, 1.6, (pen, progress) => {
    const radius = 100 * Math.sqrt(power) * clamp(progress * 4);
    const pillar = pen.createLinearGradient(0, feet.y, 0, feet.y - 380);
    pillar.addColorStop(0, '#8dffb088');
    pillar.addColorStop(1, '#8dffb000');
    pen.globalAlpha = swell(progress);
    pen.fillStyle = pillar;
    for (const part of [0.9, 0.55])
      pen.fillRect(feet.x - radius * part, feet.y - 380, radius * part * 2, 380);
    hoop(pen, feet, radius, '#b9ffce', 5, 0.24);
    hoop(pen, feet, radius * 1.2, '#5ee68f', 2.5, 0.24);
    for (const mark of times(8, (index) => (index * TURN) / 8))
      star(pen, around(feet, mark + progress * 3, radius * 1.1, 0.24), 9, '#ffffff');
  });

  const crosses = times(14 * power, () => ({
    angle: between(0, TURN),
    start: between(0, 0.5),
    size: between(7, 13),
  }));
  scene.layer(at + 0.15, 1.45, (pen, progress) => {
    for (const { angle, start, size } of crosses) {
      const age = clamp((progress - start) * 2);
      pen.globalAlpha = swell(age);
      MOTES.plus(
        pen,
        shift(around(feet, angle + age * 4, 88, 0.24), 0, -240 * age),
        size,
        size > 10 ? '#5ef08f' : '#eafff0',
      );
    }
  });

  scene.layer(hit - 0.15, 0.85, (pen, progress) => {
    const place = shift(centre, 105 * user.facing, -100 - 25 * progress);
    const size =
      2.3 * Math.sqrt(power) * clamp(progress * 5) * (1 + 0.12 * Math.sin(progress * 14));
    const heart = curve(32, (part) => {
      const angle = part * TURN;
      return shift(
        place,
        16 * Math.sin(angle) ** 3 * size,
        -(
          13 * Math.cos(angle) -
          5 * Math.cos(2 * angle) -
          2 * Math.cos(3 * angle) -
          Math.cos(4 * angle)
        ) * size,
      );
    });
    pen.globalAlpha = swell(progress);
    glow(pen, place, 95, '#ffc2d1');
    streak(pen, heart, ['#ffffff', 8]);
    polygon(pen, heart, '#ff6f91');
  });
  shockwave(scene, hit, centre, 170, '#8dffb0');
  return hit;
};
