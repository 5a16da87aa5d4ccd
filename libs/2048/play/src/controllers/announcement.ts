import type { Signal } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { SIZE, type Direction } from '@breakroom/2048/rules';
import { map, merge, type Observable } from 'rxjs';
import { injectTexts } from '../i18n';
import { placeOf, type Scene } from '../scene';

type Texts = ReturnType<typeof injectTexts>;

/** The latest move in words, for a live region. */
export function injectAnnouncement(
  scenes$: Observable<Scene>,
  blockedMoves$: Observable<Direction>,
): Signal<string> {
  const t = injectTexts();
  const texts$ = merge(
    scenes$.pipe(map((scene) => (scene.cause === 'resume' ? '' : describe(scene, t)))),
    blockedMoves$.pipe(map((direction) => t(`say.blocked.${direction}`))),
  );
  return toSignal(texts$, { initialValue: '' });
}

function describe({ events, gain, score }: Scene, t: Texts): string {
  const slide = events.find((event) => event.type === 'slide' || event.type === 'merge');
  const sentences = [
    slide ? t(`say.moved.${directionOf(slide.to - slide.from)}`) : t('say.newGame'),
  ];

  for (const event of events) {
    if (event.type === 'merge')
      sentences.push(t('say.merged', { value: event.value, ...placeOf(event.to) }));
    if (event.type === 'spawn')
      sentences.push(t('say.spawned', { value: event.value, ...placeOf(event.at) }));
  }
  if (gain > 0) sentences.push(t('say.score', { score }));
  return sentences.join(' ');
}

function directionOf(cellOffset: number): Direction {
  if (Math.abs(cellOffset) < SIZE) return cellOffset < 0 ? 'left' : 'right';
  return cellOffset < 0 ? 'up' : 'down';
}
