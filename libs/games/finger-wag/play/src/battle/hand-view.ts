import {
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  computed,
  inject,
  input,
  output,
  afterNextRender,
  DestroyRef,
} from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { MOVES, type BattleView, type Card, type CardPick } from '@breakroom/finger-wag/rules';
import { MoveLabel } from '../components/move-label';
import { describeNow } from '../describe-move';
import { Effects } from '../effects/loader';
import { injectTexts } from '../i18n';

/** Three cards, each saying what it would do now. It is made afresh for each deal. */
@Component({
  selector: 'br-hand',
  imports: [MoveLabel],
  template: `
    @for (shown of cards(); track $index) {
      <button
        type="button"
        [attr.data-type]="shown.type"
        [class.passed-over]="marked() !== undefined && marked() !== shown.pick"
        [attr.aria-keyshortcuts]="$index + 1"
        (pointerdown)="pressed = shown.pick"
        (click)="choose(shown.pick, $event)"
      >
        <kbd aria-hidden="true">{{ $index + 1 }}</kbd>
        <br-move-label [card]="shown.card">
          @for (line of shown.lines; track $index) {
            <span>{{ line }}</span>
          }
        </br-move-label>
      </button>
    }
  `,
  styleUrls: ['../components/move-tint.css', '../components/choice.css', './hand-view.css'],
  host: { role: 'group', '[attr.aria-label]': "t('battle.hand')" },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HandView {
  readonly hand = input.required<readonly Card[]>();
  readonly view = input.required<BattleView>();
  /** In a replay, the card that was picked. */
  readonly marked = input<CardPick>();
  readonly picked = output<CardPick>();

  protected readonly t = injectTexts();
  protected pressed: CardPick | undefined;
  protected readonly cards = computed(() =>
    this.hand().map((card, index) => ({
      card,
      pick: index as CardPick,
      type: MOVES[card.move].type,
      lines: describeNow(card, this.view(), this.t),
    })),
  );

  constructor() {
    const { children } = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
    const effects = inject(Effects);
    const lifetime = inject(DestroyRef);
    afterNextRender(() => {
      effects
        .play((show, mood) => show.deal([...children], mood))
        .pipe(takeUntilDestroyed(lifetime))
        .subscribe();
    });
  }

  /** A finger that went down to skip, before this hand was there, picks nothing as it lifts. */
  protected choose(pick: CardPick, { detail }: MouseEvent): void {
    const isByPointer = detail > 0;
    if (!isByPointer || this.pressed === pick) this.picked.emit(pick);
  }
}
