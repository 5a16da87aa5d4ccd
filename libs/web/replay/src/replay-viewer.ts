import { NgComponentOutlet } from '@angular/common';
import {
  ChangeDetectionStrategy,
  Component,
  DOCUMENT,
  computed,
  effect,
  inject,
  input,
  untracked,
} from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { hotkeys, prefersReducedMotion } from '@breakroom/browser';
import { ReplayPlayer } from '@breakroom/runs/playback';
import { Icon, injectOutletInjector } from '@breakroom/ui';
import { filter, fromEvent } from 'rxjs';
import { injectTexts } from './i18n';

const SPEEDS = [0.5, 1, 2, 4, 8];
const STEP_KEYS = { ArrowLeft: -1, ArrowRight: 1 } as const;

/** A game's own view of a run, and the controls that move through it. */
@Component({
  selector: 'br-replay-viewer',
  imports: [Icon, NgComponentOutlet],
  templateUrl: './replay-viewer.html',
  styleUrl: './replay-viewer.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ReplayViewer {
  readonly player = input.required<ReplayPlayer>();

  protected readonly t = injectTexts();
  protected readonly speeds = SPEEDS;
  protected readonly injector = injectOutletInjector(ReplayPlayer, this.player);
  protected readonly place = computed(() => {
    const player = this.player();
    return `${this.tell(player.position())} / ${this.tell(player.length)}`;
  });

  constructor() {
    const document = inject(DOCUMENT);
    effect((onCleanup) => {
      const player = this.player();
      untracked(() => {
        if (!prefersReducedMotion()) player.play();
      });
      onCleanup(() => {
        player.pause();
      });
    });
    hotkeys(document, { Space: true }, { repeats: false })
      .pipe(takeUntilDestroyed())
      .subscribe(() => {
        this.toggle();
      });
    hotkeys(document, STEP_KEYS, { repeats: true })
      .pipe(takeUntilDestroyed())
      .subscribe((direction) => {
        this.player().step(direction);
      });
    fromEvent(document, 'visibilitychange')
      .pipe(
        filter(() => document.hidden),
        takeUntilDestroyed(),
      )
      .subscribe(() => {
        this.player().pause();
      });
  }

  protected toggle(): void {
    if (this.player().isPlaying()) this.player().pause();
    else this.player().play();
  }

  private tell(position: number): string {
    const { isTimed, inputsPerSecond = 1 } = this.player().kit;
    if (!isTimed) return String(position);
    const seconds = Math.floor(position / inputsPerSecond);
    return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  }
}
