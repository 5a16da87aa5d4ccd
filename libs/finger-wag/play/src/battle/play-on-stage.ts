import { DestroyRef, afterNextRender, inject, type Signal } from '@angular/core';
import { takeUntilDestroyed, toObservable } from '@angular/core/rxjs-interop';
import { Effects } from '../effects/loader';
import type { Playback, Script } from './playback';
import type { StageView } from './stage-view';

/** Animates a live match or a replay, for as long as the calling component lives. */
export function playOnStage(
  playback: Signal<Playback>,
  script: Signal<Script>,
  stage: Signal<StageView>,
): void {
  const effects = inject(Effects);
  const lifetime = inject(DestroyRef);
  const scripts$ = toObservable(script);
  afterNextRender(() => {
    effects.load();
    playback()
      .play(scripts$, {
        animate: (event) =>
          effects.play((show, mood) => show.battleEvent(event, stage().elements(), mood)),
      })
      .pipe(takeUntilDestroyed(lifetime))
      .subscribe();
  });
}
