import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';

const SIZE = 5;
/** The left half and the middle. The right half mirrors it. */
const DRAWN_COLUMNS = 3;

/** A little creature drawn from a player's id, so that it is the same on every screen. */
@Component({
  selector: 'br-emblem',
  template: `<svg viewBox="-1.25 -1.25 7.5 7.5" [style.--hue]="look().hue">
    <path [attr.d]="look().body" />
    <path class="eyes" d="M1.2 1.2h.6v.6h-.6zm2 0h.6v.6h-.6z" />
  </svg>`,
  styles: `
    :host {
      flex: none;
      width: var(--emblem-size, 1.4em);
    }
    svg {
      display: block;
      border-radius: 28%;
      background: oklch(0.55 0.15 var(--hue));
      fill: oklch(0.97 0.03 var(--hue));
      forced-color-adjust: none;
    }
    .eyes {
      fill: oklch(0.3 0.08 var(--hue));
    }
  `,
  host: { 'aria-hidden': 'true' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Emblem {
  readonly playerId = input.required<string>();

  protected readonly look = computed(() => {
    const [bits = 0, hue = 0] = [0, 4].map((at) => parseInt(this.playerId().slice(at, at + 4), 16));
    let body = '';
    for (let cell = 0; cell < SIZE * DRAWN_COLUMNS; cell++) {
      const [x, y] = [cell % DRAWN_COLUMNS, Math.floor(cell / DRAWN_COLUMNS)];
      const isFace = x > 0 && (y === 1 || y === 2);
      if (isFace || (bits >> cell) & 1) body += `M${x} ${y}h1v1h-1zM${SIZE - 1 - x} ${y}h1v1h-1z`;
    }
    return { body, hue: hue % 360 };
  });
}
