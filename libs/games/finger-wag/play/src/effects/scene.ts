import { Sharpness } from '@breakroom/browser';
import { gsap } from 'gsap';
import type { Subscription } from 'rxjs';
import type { Pen, Point } from './paint';

/** Effects are drawn in units in which a creature is this wide, as in its picture. */
const CREATURE_UNITS = 200;
/** How far the backdrop reaches past the stage. A wider shake would show its edge. */
const BLEED = 0.04;
/** A sharper canvas costs more than a blur of sparks can show. */
const MAX_PIXEL_RATIO = 2;
/** Effects are mostly soft light, and the creatures are not on the canvas. */
const sharpness = new Sharpness({ leastPixelRatio: 0.5 });

export interface CreatureElements {
  /** Never moves, and so says where the creature stands. */
  readonly spot: HTMLElement;
  readonly body: HTMLElement;
  readonly hand: HTMLElement;
}

export interface StageElements {
  readonly world: HTMLElement;
  readonly veil: HTMLElement;
  readonly canvas: HTMLCanvasElement;
  readonly player: CreatureElements;
  readonly cpu: CreatureElements;
}

export interface Actor extends CreatureElements {
  readonly centre: Point;
  readonly feet: Point;
  readonly finger: Point;
  /** 1 if it faces right, and −1 if left. */
  readonly facing: number;
}

/** `progress` runs from 0 to 1 over the layer's time. */
export type Draw = (pen: Pen, progress: number) => void;

/** One GSAP timeline over the stage: canvas layers, the creatures' elements, the veil and the shake. */
export class Scene {
  readonly timeline = gsap.timeline({
    onUpdate: () => {
      sharpness.timeFrame();
      this.render();
    },
  });
  readonly width: number;
  readonly height: number;
  /** CSS pixels in one unit. */
  readonly unit: number;

  private readonly layers: { draw: Draw; clock: { progress: number } }[] = [];
  private readonly pen: Pen | null;
  private readonly bounds: DOMRect;
  private readonly sizing: Subscription;
  private scale = 1;
  private isSlowDevice = false;
  private isBlank = true;

  constructor(private readonly stage: StageElements) {
    const { canvas } = stage;
    this.bounds = canvas.getBoundingClientRect();
    this.unit = stage.player.spot.getBoundingClientRect().width / CREATURE_UNITS;
    this.width = this.bounds.width / this.unit;
    this.height = this.bounds.height / this.unit;
    this.pen = canvas.getContext('2d');
    this.sizing = sharpness.share$.subscribe((share) => {
      const ratio = Math.min(devicePixelRatio, MAX_PIXEL_RATIO) * share;
      this.scale = this.unit * ratio;
      this.isSlowDevice = share < 1;
      canvas.width = this.bounds.width * ratio;
      canvas.height = this.bounds.height * ratio;
      this.render();
    });
  }

  actor(side: 'player' | 'cpu'): Actor {
    const elements = this.stage[side];
    const { left, top, width } = elements.spot.getBoundingClientRect();
    const facing = side === 'player' ? 1 : -1;
    const at = (forward: number, y: number): Point => ({
      x: (left + width / 2 - this.bounds.left) / this.unit + forward * facing,
      y: (top - this.bounds.top) / this.unit + y,
    });
    return { ...elements, facing, centre: at(0, 120), feet: at(0, 186), finger: at(65, 70) };
  }

  layer(at: number, duration: number, draw: Draw, ease = 'none'): void {
    const clock = { progress: 0 };
    this.layers.push({ draw, clock });
    this.timeline.to(clock, { progress: 1, duration, ease }, at);
  }

  /** A device that cannot keep up draws half of the particles. */
  affordable<Particle>(particles: readonly Particle[]): readonly Particle[] {
    return this.isSlowDevice ? particles.slice(0, Math.ceil(particles.length / 2)) : particles;
  }

  /** Darkens the backdrop, so that light stands out against it. */
  dim(at: number, duration: number, colour: string, opacity = 0.7): void {
    const { veil } = this.stage;
    this.timeline
      .set(veil, { backgroundColor: colour }, at)
      .to(veil, { opacity, duration: 0.3 }, at)
      .to(veil, { opacity: 0, duration: 0.3 }, at + duration - 0.3);
  }

  shake(at: number, duration: number, strength: number): void {
    const { width, height } = this.bounds;
    const widest = Math.min(strength * this.unit, BLEED * Math.min(width, height));
    // On whole pixels, or everything on stage would be resampled.
    const count = Math.round(duration / 0.04);
    const keyframes = Array.from({ length: count }, (_, index) => {
      const reach = widest * (1 - (index + 1) / count);
      return {
        x: index % 2 ? reach : -reach,
        y: gsap.utils.random(-reach, reach),
        duration: 0.04,
        snap: 'x,y',
      };
    });
    this.timeline.to(this.stage.world, { keyframes }, at);
  }

  /** Moves a creature's body. `x` is forwards, and both it and `y` are in units. */
  move(
    { body, facing }: Actor,
    at: number,
    {
      x = 0,
      y = 0,
      rotation = 0,
      ...rest
    }: { x?: number; y?: number; rotation?: number } & gsap.TweenVars,
  ): void {
    const place = { x: x * facing * this.unit, y: y * this.unit, rotation: rotation * facing };
    this.timeline.to(body, { scaleX: 1, scaleY: 1, duration: 0.2, ...place, ...rest }, at);
  }

  /** Leaves the stage as it was found, whether the timeline has ended or is skipped. */
  cleanUp(): void {
    const { world, veil, player, cpu, canvas } = this.stage;
    this.timeline.kill();
    this.sizing.unsubscribe();
    gsap.set([world, veil, player.body, player.hand, cpu.body, cpu.hand], { clearProps: 'all' });
    canvas.width = 0;
  }

  private render(): void {
    const { pen } = this;
    const layers = this.layers.filter(({ clock }) => clock.progress > 0 && clock.progress < 1);
    // Even clearing a canvas has it copied to the screen again.
    if (!pen || (this.isBlank && layers.length === 0)) return;
    this.isBlank = layers.length === 0;
    pen.setTransform(this.scale, 0, 0, this.scale, 0, 0);
    pen.clearRect(0, 0, this.width, this.height);
    pen.lineCap = 'round';
    pen.lineJoin = 'round';
    for (const { draw, clock } of layers) {
      pen.save();
      draw(pen, clock.progress);
      pen.restore();
    }
  }
}
