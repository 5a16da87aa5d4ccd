import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';

/** Strokes on a 24 × 24 grid. */
const PATHS = {
  back: 'M14.5 5.5 8 12l6.5 6.5',
  bag: 'M5.5 8.5h13l1 11.5h-15ZM9 11V7a3 3 0 0 1 6 0v4',
  cards: 'M9.5 4.5h10v14h-10ZM6 7l-2.5.7 3 12.3',
  chart: 'M6 19.5v-7m6 7v-15m6 15v-10',
  check: 'm5 12.5 4.5 4.5L19 7.5',
  clock: 'M12 3.5a8.5 8.5 0 1 0 0 17 8.5 8.5 0 0 0 0-17Zm0 4.5v4.3l2.8 1.7',
  close: 'm6.5 6.5 11 11m0-11-11 11',
  copy: 'M9 9h10.5v10.5H9ZM15 5.5v-1H4.5V15h1',
  eraser: 'M9 19.5 3.5 14 13 4.5l7.5 7.5-7.5 7.5Zm0 0h11M8 9.5l7.5 7.5',
  fast: 'M4 6.5v11L11.5 12Zm9 0v11l7.5-5.5Z',
  forward: 'm9.5 5.5 6.5 6.5-6.5 6.5',
  help: 'M8.7 9a3.4 3.4 0 1 1 5 3c-1.1.7-1.7 1.3-1.7 2.5m0 4v.1',
  hint: 'M9.5 17c0-3-3.5-3.5-3.5-7.5a6 6 0 0 1 12 0c0 4-3.5 4.5-3.5 7.5Zm1 3.5h3',
  mirror: 'M12 3.5v17M8.5 7 3.5 17h5ZM15.5 7l5 10h-5Z',
  moon: 'M19.5 14.2A8 8 0 0 1 9.8 4.5a8 8 0 1 0 9.7 9.7Z',
  muted: 'M4 9.5h3l4.5-4v13l-4.5-4H4Zm11.5 0 5 5m0-5-5 5',
  pause: 'M8.5 5.5v13m7-13v13',
  pencil: 'm4.5 19.5 1-4.5L16 4.5 19.5 8 9 18.5ZM13.5 7l3.5 3.5',
  person:
    'M12 4a3.8 3.8 0 1 0 0 7.6A3.8 3.8 0 0 0 12 4ZM4.8 20c.6-3.4 3.3-5.2 7.2-5.2s6.6 1.8 7.2 5.2',
  play: 'M8 5.5v13L18.5 12Z',
  post: 'M6 20.5v-16m0 .5h12l-2.8 4L18 13H6',
  race: 'M3.5 8.5h11m-3-3.5 3.5 3.5-3.5 3.5M3.5 16h16m-3-3.5L20 16l-3.5 3.5',
  restart: 'M5.2 9A7.5 7.5 0 1 1 4.6 13.5M4.5 4.5V9.3h4.8',
  save: 'M12 4v10.5M8 11l4 4 4-4M5 16v4h14v-4',
  share: 'M12 14.5v-11m-3.8 3.5L12 3.3 15.8 7M8 10.5H5.5v9.5h13v-9.5H16',
  sliders:
    'M4 8h8m4 0h4M4 16h4m4 0h8M14 6a2 2 0 1 0 0 4 2 2 0 0 0 0-4Zm-4 8a2 2 0 1 0 0 4 2 2 0 0 0 0-4Z',
  sound: 'M4 9.5h3l4.5-4v13l-4.5-4H4Zm11-.3a4 4 0 0 1 0 5.6m3-8.3a8 8 0 0 1 0 11',
  sun: 'M12 8.3a3.7 3.7 0 1 0 0 7.4 3.7 3.7 0 0 0 0-7.4ZM12 3v1.5m0 15V21M3 12h1.5m15 0H21M5.6 5.6l1.1 1.1m10.6 10.6 1.1 1.1m0-12.8-1.1 1.1M6.7 17.3l-1.1 1.1',
  swap: 'M4.5 8.5h14l-4-4m5 11h-14l4 4',
  trophy:
    'M7.5 4h9v5.5a4.5 4.5 0 0 1-9 0Zm0 2H4c0 3 1.3 4.6 3.7 4.8M16.5 6H20c0 3-1.3 4.6-3.7 4.8M12 14v5.5m-3.5.5h7',
  undo: 'M8.5 5 4.5 9l4 4M5 9h9.5a5 5 0 0 1 0 10H9',
  up: 'm6 12 6-6 6 6M6 18.5l6-6 6 6',
} as const;

export type IconName = keyof typeof PATHS;

/** Decoration only: the control around it carries the name. */
@Component({
  selector: 'br-icon',
  template: '<svg viewBox="0 0 24 24"><path [attr.d]="path()" /></svg>',
  styles: `
    :host {
      display: inline-flex;
      flex: none;
    }
    svg {
      width: var(--icon-size, 1.25rem);
      height: var(--icon-size, 1.25rem);
      fill: none;
      stroke: currentColor;
      stroke-width: 2;
      stroke-linecap: round;
      stroke-linejoin: round;
    }
  `,
  host: { 'aria-hidden': 'true' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Icon {
  readonly name = input.required<IconName>();
  protected readonly path = computed(() => PATHS[this.name()]);
}
