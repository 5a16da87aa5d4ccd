import { ChangeDetectionStrategy, Component, DOCUMENT, inject, input, output } from '@angular/core';
import { takeUntilDestroyed, toSignal } from '@angular/core/rxjs-interop';
import type { PerkId } from '@breakroom/brick-breaker/rules';
import { focusOnRender, hotkeys } from '@breakroom/browser';
import { debounceTime, fromEvent, map, merge, startWith, take } from 'rxjs';
import { Badge } from './badge';
import { injectRushTexts } from './i18n';

const PLACES = { Digit1: 0, Digit2: 1, Digit3: 2, Numpad1: 0, Numpad2: 1, Numpad3: 2 };
/** The cards take no tap until the screen has been left alone for this long. */
const QUIET_MS = 700;

@Component({
  selector: 'br-perk-picker',
  imports: [Badge],
  templateUrl: './perk-picker.html',
  styleUrl: './perk-picker.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PerkPicker {
  readonly offer = input.required<readonly PerkId[]>();
  /** How the wave ended. */
  readonly kicker = input.required<string>();
  readonly picked = output<number>();

  private readonly document = inject(DOCUMENT);

  protected readonly t = injectRushTexts();
  protected readonly isReady = toSignal(
    merge(fromEvent(this.document, 'pointerdown'), fromEvent(this.document, 'pointerup')).pipe(
      startWith(undefined),
      debounceTime(QUIET_MS),
      take(1),
      map(() => true),
    ),
  );

  /** Someone who keeps tapping is told why nothing happens. */
  protected readonly isImpatient = toSignal(
    fromEvent(this.document, 'pointerdown').pipe(map((_, earlierTaps) => earlierTaps >= 2)),
  );

  constructor() {
    hotkeys(this.document, PLACES, { repeats: false })
      .pipe(takeUntilDestroyed())
      .subscribe((place) => {
        this.picked.emit(place);
      });
    // Not a card, which a Space meant for the serve would press.
    focusOnRender('.heading');
  }

  protected tap(place: number): void {
    if (this.isReady()) this.picked.emit(place);
  }
}
