import { burst, shockwave, type MoveEffect } from '../flourishes';
import {
  TURN,
  along,
  around,
  between,
  clamp,
  curve,
  disc,
  polygon,
  shift,
  streak,
  swell,
  times,
  type Point,
} from '../paint';

export const hydroPump: MoveEffect = ({ scene, at, user, foe, target, power }) => {
  const hit = at + 0.9;
  const nozzle = shift(user.finger, 25 * user.facing, 5);
  const waters = ['#2f8ff0', '#7fdcff', '#ffffff'];
  scene.dim(at, 2.1, '#06285e', 0.6);
  shockwave(scene, at, user.feet, 150, '#7fdcff', 0.25);

  scene.layer(at, 0.85, (pen, progress) => {
    pen.globalAlpha = swell(progress);
    for (const phase of [0, TURN / 2]) {
      const spiral = curve(36, (part) =>
        shift(
          around(user.feet, part * 9 + progress * 14 + phase, 92 - 30 * part, 0.28),
          0,
          -150 * part * progress,
        ),
      );
      streak(pen, spiral, ['#2f8ff099', 15 * power], ['#d6f5ff', 4]);
    }
  });

  const aim = Math.atan2(target.y - nozzle.y, target.x - nozzle.x);
  const girthAt = (part: number): number => (20 + 62 * part) * Math.sqrt(power);
  const streamAt = (part: number, side: number): Point =>
    around(along(nozzle, target, part), aim + TURN / 4, side * girthAt(part));
  const spray = times(46 * power, () => ({
    start: Math.random(),
    side: between(-1.35, 1.35),
    size: between(3, 8),
  }));

  scene.layer(hit - 0.22, 1.15, (pen, progress) => {
    const [tail, head] = [clamp((progress - 0.8) * 5), clamp(progress * 5)];
    const strand = (sideAt: (part: number) => number): Point[] =>
      times(41, (step) => tail + ((head - tail) * step) / 40).map((part) =>
        streamAt(part, sideAt(part)),
      );
    const bank = (side: number): Point[] =>
      strand((part) => side * (1 + 0.14 * Math.sin(part * 30 - progress * 70 + side * 2)));

    for (const [colour, width] of [
      ['#1560d0cc', 1],
      ['#39a9f7', 0.72],
      ['#8fe0ff', 0.34],
    ] as const) {
      polygon(pen, [...bank(width), ...bank(-width).reverse()], colour);
    }
    for (const twist of [0, 2.1, 4.2])
      streak(
        pen,
        strand((part) => Math.sin(part * 10 - progress * 40 + twist)),
        ['#eafaff', 4],
      );
    for (const { start, side, size } of scene.affordable(spray)) {
      const part = (start + progress * 3.2) % 1;
      if (part > tail && part < head)
        streak(pen, [streamAt(part, side), streamAt(part - 0.05, side)], ['#ffffffdd', size]);
    }
    // A ring of water at the source, and a wall of foam where the torrent breaks.
    pen.globalAlpha = swell(progress, 0.15);
    streak(
      pen,
      curve(20, (step) => shift(nozzle, 14 * Math.cos(step * TURN), 46 * Math.sin(step * TURN))),
      ['#39a9f7', 10],
      ['#ffffff', 4],
    );
    for (const side of times(11, (index) => (index - 5) / 4)) {
      const churn = Math.sin(side * 9 + progress * 45);
      disc(
        pen,
        streamAt(head - 0.07 * side * side, side),
        (20 + 6 * churn) * head,
        churn > 0.4 ? '#c9f1ff' : '#ffffff',
      );
    }
  });

  for (const delay of [0, 0.25, 0.5]) {
    burst(scene, hit + delay, target, {
      colours: waters,
      count: 20 * power,
      reach: 210,
      size: 13,
      fall: 170,
      duration: 0.8,
    });
    shockwave(scene, hit + delay, foe.feet, 200, '#a9ecff', 0.22);
  }
  burst(scene, hit + 0.5, target, {
    colours: ['#bff0ff'],
    count: 9 * power,
    reach: 120,
    mote: 'bubble',
    size: 15,
    fall: -110,
    duration: 0.9,
  });
  scene.shake(hit, 0.8, 9 * power);
  return hit;
};
