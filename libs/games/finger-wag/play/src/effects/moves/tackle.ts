import { burst, type MoveEffect } from '../flourishes';
import { along, between, clamp, shift, star, streak, swell, times } from '../paint';

export const tackle: MoveEffect = ({ scene, at, user, foe, target, power }) => {
  const hit = at + 0.55;
  const distance = Math.abs(target.x - user.centre.x) - 80;
  const contact = shift(target, -35 * user.facing, 0);

  scene.move(user, at, { x: -35, rotation: -12, scaleX: 1.1, scaleY: 0.86, duration: 0.35 });
  burst(scene, at + 0.15, shift(user.feet, -50 * user.facing, -8), {
    colours: ['#f3e3c3', '#ffffff'],
    count: 12 * power,
    reach: 60,
    size: 15,
    fall: -25,
  });
  scene.move(user, hit - 0.17, {
    x: distance,
    y: foe.centre.y - user.centre.y,
    rotation: 18,
    scaleX: 1.2,
    scaleY: 0.88,
    duration: 0.17,
    ease: 'power2.in',
  });
  scene.move(user, hit + 0.08, { x: distance / 2, y: -60, rotation: -15 });
  scene.move(user, hit + 0.28, { duration: 0.3, ease: 'bounce.out' });

  const lines = times(8 * power, () => ({ dy: between(-65, 60), lag: between(0.3, 0.9) }));
  scene.layer(hit - 0.17, 0.4, (pen, progress) => {
    pen.globalAlpha = swell(progress);
    for (const { dy, lag } of lines) {
      const head = clamp(progress * 2) * 0.7;
      const ends = [head - lag * (1 - progress), head].map((part) =>
        shift(along(user.centre, target, part), -30 * user.facing, dy),
      );
      streak(pen, ends, ['#ffffff', 5]);
    }
  });
  scene.layer(hit, 0.45, (pen, progress) => {
    const radius = 95 * Math.sqrt(power) * clamp(progress * 5);
    pen.globalAlpha = clamp((1 - progress) * 3);
    ['#ef4d2c', '#ffc531', '#ffffff'].forEach((colour, coat) => {
      star(pen, contact, radius * (1 - coat * 0.26), colour, {
        tips: 9,
        waist: 0.55,
        spin: progress * 0.4,
      });
    });
  });
  burst(scene, hit, contact, {
    colours: ['#ffe13d', '#ffffff'],
    count: 12 * power,
    reach: 170,
    mote: 'star',
    size: 10,
    fall: 60,
  });
  scene.shake(hit, 0.3, 9 * power);
  return hit;
};
