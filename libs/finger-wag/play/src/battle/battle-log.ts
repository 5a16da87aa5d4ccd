import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { toObservable, toSignal } from '@angular/core/rxjs-interop';
import { elapsedFrames$, prefersReducedMotion } from '@breakroom/browser';
import { map, of, startWith, switchMap, takeWhile } from 'rxjs';
import { injectTexts } from '../i18n';

const CHARACTERS_PER_MS = 0.07;

/** The newest line is typed out. A screen reader gets each line whole, and once. */
@Component({
  selector: 'br-battle-log',
  template: `
    <div>
      @for (line of lines(); track $index) {
        <p [class.newest]="$last">
          @if ($last && typed() < line.length) {
            <span aria-hidden="true">{{ line.slice(0, typed()) }}</span>
          }
          <span [class.visually-hidden]="$last && typed() < line.length">{{ line }}</span>
        </p>
      }
    </div>
  `,
  styleUrl: './battle-log.css',
  host: { role: 'log', tabindex: '0', '[attr.aria-label]': "t('log.title')" },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class BattleLog {
  readonly lines = input.required<readonly string[]>();
  readonly pace = input.required<number>();

  protected readonly t = injectTexts();

  private readonly lineCount = computed(() => this.lines().length);

  protected readonly typed = toSignal(
    toObservable(this.lineCount).pipe(
      switchMap(() => {
        const length = this.lines().at(-1)?.length ?? 0;
        if (this.pace() === Infinity || prefersReducedMotion()) return of(Infinity);
        return elapsedFrames$.pipe(
          map((elapsed) => Math.ceil(elapsed * CHARACTERS_PER_MS * this.pace())),
          map((count) => (count < length ? count : Infinity)),
          takeWhile((count) => count !== Infinity, true),
          startWith(0),
        );
      }),
    ),
    { initialValue: 0 },
  );
}
