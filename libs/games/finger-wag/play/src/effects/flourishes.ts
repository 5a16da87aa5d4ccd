import type { Actor, Scene } from './scene';
import {
  TURN,
  around,
  between,
  clamp,
  disc,
  glow,
  hoop,
  shift,
  star,
  streak,
  swell,
  times,
  type Pen,
  type Point,
} from './paint';

/** What a move's effect is given. It adds its layers from `at`, and returns its time of impact. */
export interface Cast {
  readonly scene: Scene;
  readonly at: number;
  readonly user: Actor;
  readonly foe: Actor;
  /** Where an attack lands: on the foe, or on its shield. */
  readonly target: Point;
  /** From 1 at level 0 to 1.75 at level 5. It multiplies sizes and counts. */
  readonly power: number;
  readonly hasFailed: boolean;
}

export type MoveEffect = (cast: Cast) => number;

export const DOME_RADIUS = 112;

type Mote = (pen: Pen, place: Point, size: number, colour: string, angle: number) => void;

export const MOTES = {
  dot: (pen, place, size, colour) => {
    disc(pen, place, size, colour);
  },
  star: (pen, place, size, colour, angle) => {
    star(pen, place, size * 1.8, colour, { spin: angle });
  },
  spark: (pen, place, size, colour, angle) => {
    streak(pen, [place, around(place, angle, size * 4)], [colour, size * 0.7]);
  },
  bubble: (pen, place, size, colour) => {
    disc(pen, place, size, `${colour}44`);
    hoop(pen, place, size, colour, 2.5);
    disc(pen, shift(place, -size * 0.35, -size * 0.35), size * 0.22, '#fff');
  },
  plus: (pen, place, size, colour) => {
    streak(
      pen,
      [
        shift(place, -size, 0),
        shift(place, size, 0),
        place,
        shift(place, 0, -size),
        shift(place, 0, size),
      ],
      [colour, size * 0.75],
    );
  },
} satisfies Record<string, Mote>;

interface Burst {
  readonly colours: readonly string[];
  readonly count: number;
  readonly reach: number;
  readonly mote?: keyof typeof MOTES;
  readonly size?: number;
  readonly duration?: number;
  /** How far the motes have fallen by the end. Negative rises. */
  readonly fall?: number;
  /** They rush in towards the centre, as when a move is charged. */
  readonly isInward?: boolean;
}

export function burst(scene: Scene, at: number, centre: Point, options: Burst): void {
  const {
    colours,
    count,
    reach,
    mote = 'dot',
    size = 7,
    duration = 0.6,
    fall = 0,
    isInward = false,
  } = options;
  const motes = times(count, (index) => ({
    angle: between(0, TURN),
    distance: reach * between(0.4, 1),
    size: size * between(0.6, 1.3),
    colour: colours[index % colours.length] ?? '#ffffff',
    delay: between(0, isInward ? 0.55 : 0.12),
  }));
  scene.layer(at, duration, (pen, progress) => {
    for (const { angle, distance, delay, size, colour } of scene.affordable(motes)) {
      const age = clamp((progress - delay) / (isInward ? 0.45 : 1 - delay));
      if (age === 0 || age === 1) continue;
      const travelled = isInward ? 1 - age * age : 1 - (1 - age) ** 3;
      const place = shift(around(centre, angle, distance * travelled), 0, fall * age * age);
      pen.globalAlpha = isInward ? swell(age) : clamp(Math.min(age * 20, (1 - age) * 3));
      MOTES[mote](pen, place, size * (1 - age / 2), colour, angle);
    }
  });
}

export function shockwave(
  scene: Scene,
  at: number,
  centre: Point,
  radius: number,
  colour: string,
  squash = 1,
): void {
  scene.layer(
    at,
    0.55,
    (pen, progress) => {
      pen.globalAlpha = 1 - progress;
      hoop(pen, centre, radius * progress, colour, 2 + 14 * (1 - progress), squash);
    },
    'power2.out',
  );
}

export function aura(
  scene: Scene,
  at: number,
  duration: number,
  centre: Point,
  radius: number,
  colour: string,
): void {
  scene.layer(at, duration, (pen, progress) => {
    pen.globalAlpha = 0.85 * swell(progress, 0.3);
    glow(pen, centre, radius, colour);
  });
}

export function recoil(scene: Scene, at: number, actor: Actor, distance: number): void {
  scene.move(actor, at, { x: -distance, rotation: -10, scaleX: 0.88, scaleY: 1.06, duration: 0.1 });
  scene.move(actor, at + 0.3, { duration: 0.45, ease: 'back.out(2)' });
}

export function hop(
  scene: Scene,
  at: number,
  actor: Actor,
  height: number,
  duration: number,
): void {
  scene.move(actor, at, {
    y: -height,
    scaleX: 0.92,
    scaleY: 1.1,
    duration: duration * 0.42,
    ease: 'power2.out',
  });
  scene.move(actor, at + duration * 0.42, { duration: duration * 0.38, ease: 'power2.in' });
  scene.move(actor, at + duration * 0.8, { scaleX: 1.15, scaleY: 0.84, duration: duration * 0.2 });
}
