import { aura, burst, type MoveEffect } from '../flourishes';
import { TURN, around, clamp, curve, disc, shift, streak, swell } from '../paint';

export const refresh: MoveEffect = ({ scene, at, user, power }) => {
  const hit = at + 1.05;
  const { centre } = user;
  const rainbow = ['#ff9ecb', '#ffe98a', '#8df0d8', '#9cc8ff'];
  scene.dim(at, 1.8, '#0c4a66', 0.45);
  scene.timeline.to(
    user.body,
    { scaleX: -1, duration: 0.18, repeat: 3, yoyo: true, ease: 'sine.inOut' },
    at + 0.25,
  );

  scene.layer(at, 1.05, (pen, progress) => {
    pen.globalAlpha = swell(progress);
    rainbow.forEach((colour, index) => {
      const ribbon = curve(20, (part) =>
        shift(
          around(centre, progress * 13 + index * 1.6 - part * 2.4, 108, 0.35),
          0,
          60 - 130 * progress + part * 35,
        ),
      );
      streak(pen, ribbon, [colour, 9 * Math.sqrt(power)]);
    });
  });
  scene.layer(at + 0.45, 0.62, (pen, progress) => {
    const radius = 118 * clamp(progress * 2.2) * (1 + 0.04 * Math.sin(progress * 22));
    disc(pen, centre, radius, '#dffaff40');
    rainbow.forEach((colour, index) => {
      streak(
        pen,
        curve(10, (part) => around(centre, ((index + part) * TURN) / 4 + progress * 3, radius)),
        [colour, 5],
      );
    });
    streak(
      pen,
      curve(8, (part) => around(centre, 3.6 + part * 0.8, radius * 0.8)),
      ['#ffffff', 9],
    );
  });

  aura(scene, hit - 0.1, 0.6, centre, 150, '#e6fdff');
  burst(scene, hit, centre, {
    colours: rainbow,
    count: 18 * power,
    reach: 220,
    mote: 'bubble',
    size: 22,
    fall: -70,
    duration: 0.95,
  });
  burst(scene, hit, centre, {
    colours: ['#ffffff', '#ffe98a'],
    count: 14 * power,
    reach: 150,
    mote: 'star',
    size: 9,
    duration: 0.8,
  });
  return hit;
};
