import type { Point } from '@breakroom/brick-breaker/rules/core';
import { COLOURS } from './colours';

export type Pen = CanvasRenderingContext2D;

/** A small picture, which `paint` draws around the origin in the field's units. */
export interface Sprite {
  /** The same for sprites that look the same. */
  readonly key: string;
  readonly width: number;
  readonly height: number;
  readonly paint: (pen: Pen) => void;
}

const MAX_KEPT = 300;

/** Copies sprites that it has painted once. With no GPU, text and curves cost far more than a copy. */
export class Painter {
  private readonly pictures = new Map<string, HTMLCanvasElement>();
  private scale = 1;

  constructor(readonly pen: Pen) {}

  /** Starts a frame with so many pixels to a unit, moved by a shake. */
  begin(scale: number, shake: Point): void {
    if (scale !== this.scale || this.pictures.size > MAX_KEPT) this.pictures.clear();
    this.scale = scale;
    this.pen.setTransform(
      scale,
      0,
      0,
      scale,
      Math.round(shake.x * scale),
      Math.round(shake.y * scale),
    );
    this.pen.imageSmoothingEnabled = false;
  }

  stamp(sprite: Sprite, x: number, y: number): void {
    const picture = this.pictures.get(sprite.key) ?? this.paint(sprite);
    const { scale } = this;
    this.copy(
      picture,
      Math.round(x * scale - picture.width / 2),
      Math.round(y * scale - picture.height / 2),
    );
  }

  /** Around a point, and on whole pixels, because soft edges cost three times as much. */
  fillBox(colour: string, x: number, y: number, width: number, height: number): void {
    const { pen, scale } = this;
    const snap = (length: number): number => Math.round(length * scale) / scale;
    pen.fillStyle = colour;
    pen.fillRect(snap(x - width / 2), snap(y - height / 2), snap(width), snap(height));
  }

  /** Pixel for pixel. */
  copy(picture: HTMLCanvasElement, left: number, top: number): void {
    const { scale } = this;
    this.pen.drawImage(
      picture,
      left / scale,
      top / scale,
      picture.width / scale,
      picture.height / scale,
    );
  }

  private paint({ key, width, height, paint }: Sprite): HTMLCanvasElement {
    const picture = document.createElement('canvas');
    picture.width = Math.ceil(width * this.scale);
    picture.height = Math.ceil(height * this.scale);
    const pen = picture.getContext('2d');
    pen?.setTransform(this.scale, 0, 0, this.scale, picture.width / 2, picture.height / 2);
    if (pen) paint(pen);
    this.pictures.set(key, picture);
    return picture;
  }
}

export function textSprite(text: string, colour: string, size: number): Sprite {
  // Hangul is about as wide as it is high, and Latin letters and digits are narrower.
  const width = size * (0.5 + text.length * (/[가-힣]/.test(text) ? 1 : 0.72));
  return {
    key: [text, colour, size].join(),
    width,
    height: size * 1.5,
    paint(pen) {
      pen.font = `800 ${size}px system-ui, sans-serif`;
      pen.textAlign = 'center';
      pen.textBaseline = 'middle';
      pen.lineJoin = 'round';
      pen.lineWidth = size / 4;
      pen.strokeStyle = COLOURS.field;
      pen.strokeText(text, 0, 0, width - size / 4);
      pen.fillStyle = colour;
      pen.fillText(text, 0, 0, width - size / 4);
    },
  };
}

export function fillRounded(
  pen: Pen,
  colour: string,
  box: readonly [number, number, number, number],
  radius: number,
): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.roundRect(...box, radius);
  pen.fill();
}
