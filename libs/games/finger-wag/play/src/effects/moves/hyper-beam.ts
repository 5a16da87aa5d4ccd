import { burst, shockwave, type MoveEffect } from '../flourishes';
import { along, clamp, curve, disc, glow, hoop, shift, star, streak, swell } from '../paint';

export const hyperBeam: MoveEffect = ({ scene, at, user, foe, target, power }) => {
  const hit = at + 1.2;
  const muzzle = shift(user.centre, 70 * user.facing, -15);
  const toEdge =
    (user.facing > 0 ? scene.width - muzzle.x : muzzle.x) / Math.abs(target.x - muzzle.x);
  const end = target === foe.centre ? along(muzzle, target, toEdge * 1.1) : target;
  scene.dim(at, 2.5, '#1c0420', 0.85);
  scene.move(user, at, { x: -12, scaleX: 1.08, scaleY: 0.9, duration: 1 });
  burst(scene, at, muzzle, {
    colours: ['#ff9a3d', '#ff5fa8', '#fff6cf'],
    count: 44 * power,
    reach: 240,
    mote: 'spark',
    duration: 1.1,
    isInward: true,
  });

  scene.layer(at, 1.25, (pen, progress) => {
    const radius = 40 * power * progress;
    glow(pen, muzzle, radius * 3.2, '#ff7a2e');
    disc(pen, muzzle, radius, '#ffd84d');
    disc(pen, muzzle, radius * 0.72, '#ffffff');
    star(pen, muzzle, radius * 3 * progress, '#ffffffcc', { waist: 0.08, spin: progress });
    for (const offset of [0, 0.33, 0.66]) {
      const closing = (progress * 2 + offset) % 1;
      pen.globalAlpha = swell(closing);
      hoop(pen, muzzle, radius + 130 * (1 - closing), '#ff9ad0', 3);
    }
  });

  scene.layer(hit - 0.08, 1.05, (pen, progress) => {
    const width =
      74 *
      power *
      Math.min(clamp(progress * 9), clamp((1 - progress) * 4)) *
      (1 + 0.06 * Math.sin(progress * 60));
    const tip = along(muzzle, end, clamp(progress * 10));
    glow(pen, muzzle, width * 2, '#ffb347');
    streak(
      pen,
      [muzzle, tip],
      ['#ff2f8a44', width * 1.7],
      ['#ff5a3c', width * 1.15],
      ['#ffc531', width * 0.85],
      ['#ffffff', width * 0.52],
    );
    const length = Math.abs(tip.x - muzzle.x);
    for (const phase of [0, Math.PI]) {
      const coil = curve(1 + Math.ceil(length / 14), (part) =>
        shift(
          along(muzzle, tip, part),
          0,
          Math.sin((part * length) / 32 - progress * 45 + phase) * width * 0.72,
        ),
      );
      streak(pen, coil, ['#ffe9f6cc', width / 16]);
    }
    glow(pen, target, width * 2.2, '#fff0b8');
  });

  for (const delay of [0, 0.3, 0.6]) {
    shockwave(scene, hit + delay, target, 230, '#ffb347');
    burst(scene, hit + delay, target, {
      colours: ['#ffd84d', '#ff7a2e', '#ffffff'],
      count: 14 * power,
      reach: 260,
      size: 9,
      fall: 90,
    });
  }
  scene.move(user, hit - 0.05, { x: -40, rotation: -8 });
  scene.move(user, hit + 0.9, { duration: 0.3 });
  scene.shake(hit, 1.1, 18 * power);
  return hit;
};
