import { otherSide, type Side } from '@breakroom/finger-wag/rules';
import { ART } from '../art';
import { aura, burst, hop, shockwave } from './flourishes';
import { clamp, disc, glow, hoop, imageAt, picture, shift, swell } from './paint';
import type { Actor, Scene } from './scene';

export const WAG_SECONDS = 0.55;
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
export function toss(scene: Scene, first: Side): number {
  const landing = 1.2;
  const place = {
    x: scene.width / 2,
    y: Math.max(scene.actor(first).centre.y - 80, scene.height * 0.42),
  };
  const faces = [first, otherSide(first)].map((side) => imageAt(ART.creature(side, 'idle')));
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
