export type Pen = CanvasRenderingContext2D;

export interface Point {
  readonly x: number;
  readonly y: number;
}

export const TURN = 2 * Math.PI;
const SMOOTH_CURVE_POINTS = 20;

export const between = (low: number, high: number): number => low + Math.random() * (high - low);
export const clamp = (value: number): number => Math.min(1, Math.max(0, value));
/** Rises from 0 over the first `edge` of a layer's life, and falls back over the last. */
export const swell = (progress: number, edge = 0.2): number =>
  clamp(Math.min(progress, 1 - progress) / edge);

export function shift({ x, y }: Point, dx: number, dy: number): Point {
  return { x: x + dx, y: y + dy };
}

export function around(centre: Point, angle: number, radius: number, squash = 1): Point {
  return shift(centre, Math.cos(angle) * radius, Math.sin(angle) * radius * squash);
}

/** A point on the way from one place to another, on an arc that rises by `lift`. */
export function along(from: Point, to: Point, progress: number, lift = 0): Point {
  const rise = 4 * lift * progress * (1 - progress);
  return shift(from, (to.x - from.x) * progress, (to.y - from.y) * progress - rise);
}

export function disc(pen: Pen, { x, y }: Point, radius: number, colour: string, squash = 1): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.ellipse(x, y, Math.abs(radius), Math.abs(radius * squash), 0, 0, TURN);
  pen.fill();
}

export function hoop(
  pen: Pen,
  { x, y }: Point,
  radius: number,
  colour: string,
  width: number,
  squash = 1,
): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.beginPath();
  pen.ellipse(x, y, Math.abs(radius), Math.abs(radius * squash), 0, 0, TURN);
  pen.stroke();
}

/** `colour` is six hex digits. */
export function glow(pen: Pen, centre: Point, radius: number, colour: string): void {
  const light = pen.createRadialGradient(
    centre.x,
    centre.y,
    0,
    centre.x,
    centre.y,
    Math.abs(radius),
  );
  light.addColorStop(0, colour);
  light.addColorStop(0.4, `${colour}77`);
  light.addColorStop(1, `${colour}00`);
  pen.fillStyle = light;
  pen.fillRect(centre.x - radius, centre.y - radius, 2 * radius, 2 * radius);
}

function trace(pen: Pen, points: readonly Point[]): void {
  pen.beginPath();
  for (const { x, y } of points) pen.lineTo(x, y);
}

/** Strokes one line several times, widest first, which is how a beam gets its hot core. */
export function streak(
  pen: Pen,
  points: readonly Point[],
  ...coats: [colour: string, width: number][]
): void {
  trace(pen, points);
  // A smooth curve's corners are too slight to see, and rounding each one is slow.
  pen.lineJoin = points.length > SMOOTH_CURVE_POINTS ? 'bevel' : 'round';
  for (const [colour, width] of coats) {
    pen.strokeStyle = colour;
    pen.lineWidth = Math.max(0.01, width);
    pen.stroke();
  }
}

export function polygon(pen: Pen, points: readonly Point[], colour: string): void {
  trace(pen, points);
  pen.closePath();
  pen.fillStyle = colour;
  pen.fill();
}

export function star(
  pen: Pen,
  centre: Point,
  radius: number,
  colour: string,
  { tips = 4, waist = 0.3, spin = 0 } = {},
): void {
  const corners = times(tips * 2, (index) =>
    around(centre, spin + (index * Math.PI) / tips - TURN / 4, index % 2 ? radius * waist : radius),
  );
  polygon(pen, corners, colour);
}

/** A picture that failed to load is left out. */
export function picture(pen: Pen, image: HTMLImageElement, { x, y }: Point, size: number): void {
  if (image.complete && image.naturalWidth > 0)
    pen.drawImage(image, x - size / 2, y - size / 2, size, size);
}

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  const items: Item[] = [];
  for (let index = 0; index < Math.round(count); index++) items.push(make(index));
  return items;
}

/** `count + 1` points along a curve that runs from 0 to 1. */
export function curve(count: number, pointAt: (progress: number) => Point): Point[] {
  return times(count + 1, (index) => pointAt(index / count));
}
