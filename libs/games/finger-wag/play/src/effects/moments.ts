import { otherSide, type BattleEvent } from '@breakroom/finger-wag/rules';
import { ART, characterOf, imageAt } from '../art';
import { aura, burst, hop, shockwave } from './flourishes';
import { between, clamp, disc, glow, hoop, picture, shift, streak, swell, times } from './paint';
import type { Actor, Scene } from './scene';
import { WAG_SECONDS } from './wag-time';

const SPARKLES = ['#ffe98a', '#ffffff', '#ffb3de'];

export function wag(scene: Scene, { hand, finger, facing }: Actor): void {
  const swings = [-26, 22, -26, 22, 0].map((degrees) => ({
    rotation: degrees * facing,
    duration: WAG_SECONDS / 5,
    ease: 'sine.inOut',
  }));
  scene.timeline.to(hand, { keyframes: swings }, 0);
  aura(scene, 0, WAG_SECONDS, finger, 55, '#fff0a8');
  burst(scene, 0.05, finger, {
    colours: SPARKLES,
    count: 10,
    reach: 70,
    mote: 'star',
    size: 6,
    duration: WAG_SECONDS,
  });
}

/** Each side of the coin bears a creature, and the one that lands face up goes first. */
export function toss(scene: Scene, { side: first, view }: BattleEvent): number {
  const landing = 1.2;
  const place = {
    x: scene.width / 2,
    y: Math.max(scene.actor(first).centre.y - 80, scene.height * 0.42),
  };
  const faces = [first, otherSide(first)].map((side) =>
    imageAt(ART.creature(characterOf(side, view), 'idle')),
  );
  scene.dim(0, 2, '#1b1240', 0.5);
  scene.layer(0, 2, (pen, progress) => {
    const flight = clamp((progress * 2) / landing);
    const turn = Math.cos((1 - (1 - flight) ** 2) * 8 * Math.PI);
    const face = faces[turn > 0 ? 0 : 1];
    const origin = { x: 0, y: 0 };
    pen.globalAlpha = swell(progress, 0.1);
    pen.translate(place.x, place.y + 60 * (1 - flight) - 110 * Math.sin(flight * Math.PI));
    glow(pen, origin, 130 * flight, '#ffe98a');
    pen.scale(1, Math.max(0.08, Math.abs(turn)));
    disc(pen, shift(origin, 0, 6), 64, '#b9770a');
    disc(pen, origin, 64, '#ffc531');
    disc(pen, origin, 53, '#ffe58a');
    hoop(pen, origin, 53, '#d98e0b', 3);
    if (face) picture(pen, face, shift(origin, 0, -5), 100);
  });
  shockwave(scene, landing, place, 160, '#ffe98a');
  burst(scene, landing, place, { colours: SPARKLES, count: 20, reach: 170, mote: 'star' });
  hop(scene, landing + 0.1, scene.actor(first), 35, 0.4);
  scene.move(scene.actor(first), landing + 0.5, {});
  return landing;
}

/** The rival leaps onto the stage. */
export function meet(scene: Scene, rival: Actor): number {
  const landing = 0.45;
  scene.move(rival, 0, { x: -260, y: -120, rotation: -20, duration: 0 });
  scene.move(rival, 0.01, { duration: landing, ease: 'power2.in' });
  scene.move(rival, landing, { scaleX: 1.15, scaleY: 0.82, duration: 0.1 });
  scene.move(rival, landing + 0.1, { duration: 0.35, ease: 'back.out(3)' });
  shockwave(scene, landing, rival.feet, 170, '#fff6e0', 0.25);
  scene.shake(landing, 0.25, 8);
  return landing;
}

export function rest(scene: Scene, actor: Actor): number {
  for (const at of [0, 0.45]) {
    scene.move(actor, at, { scaleX: 1.08, scaleY: 0.88, duration: 0.22 });
    scene.move(actor, at + 0.22, { duration: 0.22 });
    burst(scene, at, shift(actor.centre, 0, -70), {
      colours: ['#ffffff', '#dfe5f2'],
      count: 6,
      reach: 45,
      size: 16,
      fall: -60,
    });
  }
  return 0.1;
}

export function celebrate(scene: Scene, winner: Actor): number {
  for (const at of [0.1, 0.55]) {
    hop(scene, at, winner, 55, 0.45);
    burst(scene, at, shift(winner.centre, 0, -90), {
      colours: ['#ffd84d', '#ff8fc2', '#8fd8ff', '#8dffb0'],
      count: 26,
      reach: 220,
      mote: 'star',
      fall: 140,
      duration: 0.95,
    });
  }
  scene.move(winner, 1, {});
  return 0.05;
}

/** A cloud rains on the player, while the rival gloats. */
export function mourn(scene: Scene, player: Actor, rival: Actor): number {
  const cloud = shift(player.centre, 0, -95);
  const drops = times(22, () => ({ x: between(-60, 60), start: Math.random() }));
  scene.dim(0, 2.2, '#16204a', 0.5);
  scene.layer(0, 2.2, (pen, progress) => {
    pen.globalAlpha = swell(progress, 0.15);
    for (const { x, start } of drops) {
      const drop = shift(cloud, x, 150 * ((start + progress * 4) % 1));
      streak(pen, [drop, shift(drop, -2, 14)], ['#bfe3ff', 3]);
    }
    for (const x of [-48, 48, -18, 20])
      disc(pen, shift(cloud, x, Math.abs(x) / 3 - 16), 34, x % 3 ? '#7d86b8' : '#666e9f', 0.75);
  });
  for (const at of [0.3, 0.75, 1.2]) hop(scene, at, rival, 28, 0.4);
  scene.move(rival, 1.6, {});
  return 0.05;
}

/** For reduced motion: a picture fades in and out where it matters, and nothing moves. */
export function still(scene: Scene, { centre }: Actor, src: string): number {
  const image = imageAt(src);
  scene.layer(0, 1.3, (pen, progress) => {
    pen.globalAlpha = swell(progress, 0.3);
    glow(pen, shift(centre, 0, -120), 90, '#fff6c8');
    picture(pen, image, shift(centre, 0, -120), 76);
  });
  return 0.6;
}
