import { inject, type Signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import type { Direction } from '@breakroom/2048/rules';
import { Presenter } from '@breakroom/runs';
import { Speaker, type Cue } from '@breakroom/sound';
import { EMPTY, map, merge, type Observable } from 'rxjs';
import { injectTexts } from '../i18n';
import { placeOf, type Scene } from '../scene';
import { cuesOfMove } from '../sound/cues';

/** What a player notices of a move. Tiles animate from the scene itself. */
type Happening =
  | { type: 'moved' | 'blocked'; direction: Direction; cues: readonly Cue[] }
  | { type: 'merged' | 'spawned'; value: number; row: number; column: number }
  | { type: 'score'; score: number }
  | { type: 'newGame' };

/** Sounds each move, nudges the board for a blocked one, and gives the latest in words. */
export function presentMoves(
  scenes$: Observable<Scene>,
  blockedMoves$: Observable<Direction> = EMPTY,
  nudge?: (direction: Direction) => void,
): Signal<string> {
  const t = injectTexts();
  const speaker = inject(Speaker);
  const presenter = new Presenter<Happening>();
  const happenings$ = merge(
    scenes$.pipe(map(happeningsIn)),
    blockedMoves$.pipe(
      map((direction): Happening[] => [
        { type: 'blocked', direction, cues: [{ sound: 'blocked' }] },
      ]),
    ),
  );
  presenter
    .play(happenings$, {
      animate: (happening) => {
        if (happening.type === 'blocked') nudge?.(happening.direction);
        return undefined;
      },
      sound: (happening) => {
        if ('cues' in happening) for (const cue of happening.cues) speaker.play(cue);
      },
      announce: (happening) =>
        'direction' in happening
          ? t(`say.${happening.type}.${happening.direction}`)
          : t(`say.${happening.type}`, happening),
    })
    .pipe(takeUntilDestroyed())
    .subscribe();
  return presenter.announcement;
}

function happeningsIn(scene: Scene): Happening[] {
  const { cause, events, gain, score, size } = scene;
  if (cause === 'resume') return [];
  const slide = events.find((event) => event.type === 'slide' || event.type === 'merge');
  const happenings: Happening[] = [
    slide
      ? {
          type: 'moved',
          direction: directionOf(slide.to - slide.from, size),
          cues: cuesOfMove(scene),
        }
      : { type: 'newGame' },
  ];
  for (const event of events) {
    if (event.type === 'merge')
      happenings.push({ type: 'merged', value: event.value, ...placeOf(event.to, size) });
    if (event.type === 'spawn')
      happenings.push({ type: 'spawned', value: event.value, ...placeOf(event.at, size) });
  }
  if (gain > 0) happenings.push({ type: 'score', score });
  return happenings;
}

function directionOf(cellOffset: number, size: number): Direction {
  if (Math.abs(cellOffset) < size) return cellOffset < 0 ? 'left' : 'right';
  return cellOffset < 0 ? 'up' : 'down';
}
