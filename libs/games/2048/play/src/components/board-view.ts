import {
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  afterRenderEffect,
  computed,
  effect,
  inject,
  input,
  linkedSignal,
  viewChild,
} from '@angular/core';
import { rowsOf, type Direction } from '@breakroom/2048/rules';
import { prefersReducedMotion } from '@breakroom/browser';
import { injectTexts } from '../i18n';
import type { Scene } from '../scene';
import { GROW_MS, POP_MS, SLIDE_MS } from '../timing';
import { TileView } from './tile-view';

const NUDGES: Readonly<Record<Direction, string>> = {
  left: '-1.2% 0',
  right: '1.2% 0',
  up: '0 -1.2%',
  down: '0 1.2%',
};

/** Two layers: a grid that always holds the true state, for screen readers, and the moving tiles. */
@Component({
  selector: 'br-board',
  imports: [TileView],
  templateUrl: './board-view.html',
  styleUrl: './board-view.css',
  host: { translate: 'no', '[style]': 'timing', '[style.--size]': 'scene().size' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class BoardView {
  readonly scene = input.required<Scene>();

  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly grid = viewChild.required<ElementRef<HTMLElement>>('grid');
  private readonly tileLayer = viewChild.required<ElementRef<HTMLElement>>('tileLayer');

  protected readonly t = injectTexts();
  protected readonly tiles = linkedSignal(() => this.scene().tiles);
  protected readonly rows = computed(() => rowsOf(this.scene()));
  protected readonly timing = {
    '--slide-time': `${SLIDE_MS}ms`,
    '--pop-time': `${POP_MS}ms`,
    '--grow-time': `${GROW_MS}ms`,
  };
  protected readonly growDelay = computed(() => {
    const { cause, gain } = this.scene();
    return (cause === 'step' ? SLIDE_MS : 0) + (gain > 0 ? POP_MS : 0);
  });

  constructor() {
    // Asking for them while a scene is half drawn would lay the page out twice.
    let animations: Animation[] = [];
    afterRenderEffect({
      read: () => {
        if (this.scene().cause === 'step') animations = this.host.getAnimations({ subtree: true });
      },
    });
    // Runs before the new scene is drawn, so that its slides start from where the tiles really are.
    effect((onCleanup) => {
      const { tiles, gain } = this.scene();
      for (const animation of animations) animation.finish();
      if (gain === 0) return;

      const settling = setTimeout(
        () => {
          this.tiles.set(tiles.filter(({ isAbsorbed }) => !isAbsorbed));
        },
        SLIDE_MS + POP_MS + GROW_MS,
      );
      onCleanup(() => {
        clearTimeout(settling);
      });
    });
  }

  focus(): void {
    this.grid().nativeElement.focus({ preventScroll: true });
  }

  /** Shows that a move was heard, although nothing could slide. */
  nudge(direction: Direction): void {
    if (prefersReducedMotion()) return;
    this.tileLayer().nativeElement.animate(
      { translate: ['0 0', NUDGES[direction], '0 0'] },
      { duration: SLIDE_MS, easing: 'ease-out' },
    );
  }
}
