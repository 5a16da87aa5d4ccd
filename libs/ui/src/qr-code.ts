import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { encode } from 'uqr';

/** The margin that scanners need, in modules. */
const QUIET_ZONE = 4;

@Component({
  selector: 'br-qr-code',
  template: `
    <svg
      role="img"
      shape-rendering="crispEdges"
      [attr.aria-label]="label() ?? text()"
      [attr.viewBox]="code().viewBox"
    >
      <path [attr.d]="code().path" />
    </svg>
  `,
  styles: `
    svg {
      display: block;
      border-radius: 4%;
      background: #fff;
      forced-color-adjust: none;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class QrCode {
  readonly text = input.required<string>();
  readonly label = input<string>();

  protected readonly code = computed(() => {
    const { size, data } = encode(this.text(), { border: QUIET_ZONE });
    const squares = data.flatMap((row, y) =>
      row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
    );
    return { viewBox: `0 0 ${size} ${size}`, path: squares.join('') };
  });
}
