import { DestroyRef, afterNextRender, inject, type Signal } from '@angular/core';
import { takeUntilDestroyed, toObservable } from '@angular/core/rxjs-interop';
import { Speaker } from '@breakroom/sound';
import { tap } from 'rxjs';
import { Effects } from '../effects/loader';
import { cueOfCharge, cueOfImpact, cueOfWag } from '../sound/cues';
import type { Playback, Script } from './playback';
import type { StageView } from './stage-view';

/** Animates and sounds a live match or a replay, for as long as the calling component lives. */
export function playOnStage(
  playback: Signal<Playback>,
  script: Signal<Script>,
  stage: Signal<StageView>,
): void {
  const effects = inject(Effects);
  const speaker = inject(Speaker);
  const lifetime = inject(DestroyRef);
  const scripts$ = toObservable(script);
  afterNextRender(() => {
    effects.load();
    playback()
      .play(scripts$, {
        animate: (event) =>
          effects.play((show, mood) => {
            const endWag = speaker.play(cueOfWag(event));
            const endCharge = speaker.play(cueOfCharge(event, mood.pace));
            return show
              .battleEvent(event, stage().elements(), mood)
              .pipe(tap({ next: endCharge, unsubscribe: endWag, finalize: endCharge }));
          }),
        sound: (event) => speaker.play(cueOfImpact(event)),
      })
      .pipe(takeUntilDestroyed(lifetime))
      .subscribe();
  });
}
