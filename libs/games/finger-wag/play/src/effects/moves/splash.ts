import { burst, hop, type MoveEffect } from '../flourishes';
import { TURN, around, clamp, disc, hoop, polygon, shift, swell, times } from '../paint';

/** Spotlights, a fanfare of rays and three ever higher leaps, for one drop of water. */
export const splash: MoveEffect = ({ scene, at, user, power }) => {
  const finale = at + 1.45;
  const hit = finale + 0.5;
  const { centre, feet } = user;
  const puddle = shift(feet, 125 * user.facing, 0);
  scene.dim(at, 1.6, '#120f3a', 0.8);

  scene.layer(at, 1.45, (pen, progress) => {
    pen.globalAlpha = swell(progress, 0.1);
    for (const side of [-1, 1]) {
      const spot = shift(feet, side * 70 * Math.cos(progress * 8) * (1 - progress), 0);
      polygon(
        pen,
        [{ x: centre.x + side * 190, y: -20 }, shift(spot, -85, 0), shift(spot, 85, 0)],
        '#fff6c838',
      );
      disc(pen, spot, 85, '#fff6c855', 0.2);
    }
    const sky = shift(centre, 0, -60);
    for (const ray of times(12, (index) => (index * TURN) / 12 + progress)) {
      const reach = 330 * power * clamp(progress * 2 - 0.9);
      polygon(
        pen,
        [
          around(sky, ray, reach * 0.28),
          around(sky, ray - 0.1, reach),
          around(sky, ray + 0.1, reach),
        ],
        '#ffd84d77',
      );
    }
  });
  hop(scene, at + 0.1, user, 30, 0.32);
  hop(scene, at + 0.42, user, 60, 0.4);
  hop(scene, at + 0.82, user, 115, 0.63);
  scene.move(user, finale, { ease: 'back.out(3)' });
  for (const [delay, count] of [
    [0.36, 6],
    [0.74, 10],
    [1.05, 24],
  ] as const) {
    burst(scene, at + delay, shift(centre, 0, -70), {
      colours: ['#ffd84d', '#ff8fc2', '#8fd8ff'],
      count: count * power,
      reach: 90 + count * 6,
      mote: 'star',
      size: 8,
      duration: 0.45,
    });
  }

  scene.layer(
    finale + 0.05,
    0.45,
    (pen, progress) => {
      const drop = shift(puddle, 0, -170 * (1 - progress));
      polygon(pen, [shift(drop, 0, -26), shift(drop, -10, -4), shift(drop, 10, -4)], '#2f9bff');
      disc(pen, drop, 11, '#2f9bff');
      disc(pen, shift(drop, -3, -3), 3, '#ffffff');
    },
    'power2.in',
  );
  burst(scene, hit, puddle, {
    colours: ['#2f9bff'],
    count: 4,
    reach: 30,
    size: 4,
    fall: 10,
    duration: 0.35,
  });
  scene.layer(hit, 0.75, (pen, progress) => {
    pen.globalAlpha = clamp((1 - progress) * 4);
    hoop(pen, puddle, 34 * progress, '#2f9bff', 3, 0.3);
    disc(pen, shift(centre, 0, -118), 44, '#ffffff', 0.5);
    for (const dot of times(Math.ceil(clamp(progress * 1.6) * 3), (index) => index - 1))
      disc(pen, shift(centre, dot * 20, -118), 5, '#33204a');
  });
  return hit;
};
