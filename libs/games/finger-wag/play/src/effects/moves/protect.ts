import { DOME_RADIUS, burst, shockwave, type MoveEffect } from '../flourishes';
import { TURN, around, clamp, curve, polygon, shift, streak, times, type Point } from '../paint';

export const protect: MoveEffect = ({ scene, at, user, power, hasFailed }) => {
  const hit = at + 0.85;
  const { centre, feet } = user;
  const size = 24;
  const cells = honeycomb(centre, size);
  const duration = hasFailed ? 0.75 : 1.4;
  scene.dim(at, 1.55, '#04303d', 0.5);
  scene.move(user, at, { scaleX: 1.06, scaleY: 0.92 });
  scene.move(user, hit, { ease: 'back.out(3)' });
  shockwave(scene, at, feet, 135, '#7ff5ea', 0.24);
  burst(scene, at, centre, {
    colours: ['#7ff5ea', '#ffffff'],
    count: 20 * power,
    reach: 220,
    mote: 'star',
    size: 6,
    duration: 0.7,
    isInward: true,
  });

  scene.layer(at + 0.1, duration, (pen, progress) => {
    const elapsed = progress * duration;
    pen.globalAlpha = hasFailed ? 1 : clamp((1 - progress) * 4);
    pen.beginPath();
    pen.rect(
      centre.x - 2 * DOME_RADIUS,
      feet.y + 8 - 3 * DOME_RADIUS,
      4 * DOME_RADIUS,
      3 * DOME_RADIUS,
    );
    pen.clip();
    if (elapsed > 0.55)
      streak(
        pen,
        curve(40, (part) => around(centre, part * TURN, DOME_RADIUS)),
        ['#7ff5ea55', 18 * power],
        ['#e9fffb', 5],
      );
    pen.beginPath();
    pen.arc(centre.x, centre.y, DOME_RADIUS, 0, TURN);
    pen.clip();
    cells.forEach((cell, index) => {
      const grown = clamp((elapsed - (0.5 * index) / cells.length) * 7);
      const shine = clamp(
        1 - Math.abs(cell.x - centre.x + cell.y - centre.y - (elapsed - 0.95) * 800) / 70,
      );
      const corners = times(7, (corner) =>
        around(cell, ((corner + 0.5) * TURN) / 6, size * 0.92 * grown),
      );
      polygon(pen, corners, `rgb(160 255 245 / ${0.22 + 0.6 * shine})`);
      if (grown > 0) streak(pen, corners, ['#b8fff7', 2]);
    });
  });

  if (hasFailed)
    burst(scene, hit, centre, {
      colours: ['#b8fff7', '#5fd6cf'],
      count: 34,
      reach: 170,
      mote: 'spark',
      size: 9,
      fall: 150,
      duration: 0.8,
    });
  else shockwave(scene, hit, centre, 170 * power, '#b8fff7');
  return hit;
};

/** The centres of the hexagons that tile a dome, from the ground up. */
function honeycomb(centre: Point, size: number): Point[] {
  const cells = times(11, (row) =>
    times(11, (column) =>
      shift(centre, (column - 5 + (row % 2) / 2) * size * Math.sqrt(3), (5 - row) * size * 1.5),
    ),
  );
  return cells
    .flat()
    .filter(
      ({ x, y }) =>
        Math.hypot(x - centre.x, y - centre.y) < DOME_RADIUS + size / 2 && y - centre.y < 80,
    );
}
