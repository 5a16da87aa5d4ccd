import { aura, burst, shockwave, type MoveEffect } from '../flourishes';
import {
  along,
  between,
  clamp,
  disc,
  glow,
  shift,
  streak,
  swell,
  times,
  type Point,
} from '../paint';

export const thunderbolt: MoveEffect = ({ scene, at, user, foe, target, power }) => {
  const hit = at + 0.8;
  const cloud = { x: target.x - 30 * user.facing, y: Math.max(70, target.y - 320) };
  scene.dim(at, 1.9, '#0c1040', 0.78);
  aura(scene, at, 0.8, user.finger, 90, '#ffe13d');
  burst(scene, at, user.finger, {
    colours: ['#ffe13d', '#ffffff'],
    count: 18 * power,
    reach: 100,
    mote: 'spark',
    isInward: true,
  });

  const rising = jagged(user.finger, cloud, 45);
  scene.layer(at + 0.35, 0.45, (pen, progress) => {
    const reached = rising.slice(0, Math.ceil(clamp(progress * 2) * rising.length));
    streak(pen, reached, ['#ffe13d66', 14], ['#fff9c4', 4]);
  });

  // The bolt changes shape but never goes dark, so it is one flash and not many.
  const shapes = times(3, () => forkedBolt(cloud, shift(target, between(-15, 15), 35), 4 * power));
  scene.layer(hit, 0.8, (pen, progress) => {
    pen.globalAlpha = clamp((1 - progress) * 4);
    glow(pen, target, 190 * Math.sqrt(power), '#ffe13d');
    shapes[Math.floor(progress * shapes.length)]?.forEach((points, index) => {
      const width = (index === 0 ? 11 : 4) * power;
      streak(
        pen,
        points,
        ['#7aa2ff55', width * 3.6],
        ['#ffe13d', width * 1.7],
        ['#ffffff', width * 0.8],
      );
    });
  });

  const puffs = times(9, (index) => ({
    dx: (index - 4) * 34,
    dy: between(-16, 14),
    radius: 58 - Math.abs(index - 4) * 7,
  }));
  scene.layer(at + 0.15, 1.7, (pen, progress) => {
    const size = swell(progress, 0.22);
    for (const [colour, lift] of [
      [progress > 0.3 ? '#ffe9a0' : '#8d97d8', 0],
      ['#3d4488', 7],
      ['#555da8', 22],
    ] as const) {
      for (const { dx, dy, radius } of puffs)
        disc(pen, shift(cloud, dx * size, dy - lift), (radius - lift / 3) * size, colour, 0.72);
    }
  });
  shockwave(scene, hit, foe.feet, 190, '#ffe13d', 0.25);
  burst(scene, hit, target, {
    colours: ['#ffe13d', '#ffffff', '#9cc2ff'],
    count: 28 * power,
    reach: 220,
    mote: 'spark',
    duration: 0.8,
  });
  scene.shake(hit, 0.5, 10 * power);
  return hit;
};

function forkedBolt(from: Point, to: Point, forkCount: number): Point[][] {
  const trunk = jagged(from, to, 55);
  const forks = times(forkCount, (index) => {
    const root = trunk[Math.floor(between(0.1, 0.65) * trunk.length)] ?? from;
    return jagged(root, shift(root, (index % 2 ? 1 : -1) * between(60, 150), between(70, 150)), 28);
  });
  return [trunk, ...forks];
}

/** A jagged path, made by nudging the middle of each stretch and splitting it again. */
function jagged(from: Point, to: Point, roughness: number): Point[] {
  if (roughness < 9) return [from, to];
  const middle = shift(
    along(from, to, 0.5),
    between(-roughness, roughness),
    between(-roughness, roughness) / 3,
  );
  return [
    ...jagged(from, middle, roughness * 0.58),
    ...jagged(middle, to, roughness * 0.58).slice(1),
  ];
}
