import { DialogRef } from '@angular/cdk/dialog';
import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import {
  DECK_SIZE,
  LOCKED_MOVE,
  MOVES,
  MOVE_IDS,
  deckFault,
  withDeck,
  type MoveId,
} from '@breakroom/finger-wag/rules';
import { DeckView } from '../components/deck-view';
import { MoveLabel } from '../components/move-label';
import { describeMove } from '../describe-move';
import { injectTexts } from '../i18n';
import { adviceFor, suggestDeck } from '../progress/advice';
import { ProgressStore } from '../progress/progress.store';
import { ownedCards } from './owned-moves';
import { SpringDialog } from './spring-dialog';

@Component({
  selector: 'br-deck-dialog',
  imports: [DeckView, MoveLabel, SpringDialog],
  templateUrl: './deck-dialog.html',
  styleUrls: ['./dialogs.css', '../components/move-tint.css', './deck-dialog.css'],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class DeckDialog {
  private readonly store = inject(ProgressStore);
  private readonly dialog = inject(DialogRef);
  private readonly isWarned = signal(false);
  private isChanged = false;

  protected readonly t = injectTexts();
  protected readonly locked = LOCKED_MOVE;
  /** A new player who was sent here finds the new moves already chosen. */
  protected readonly draft = signal(
    adviceFor(this.store.progress()) === 'deck'
      ? suggestDeck(this.store.progress())
      : this.store.progress().deck,
  );
  protected readonly saved = computed(() => this.store.progress().deck);
  protected readonly fault = computed(() => deckFault(this.draft(), this.store.progress().moves));
  protected readonly choices = computed(() =>
    ownedCards(this.store.progress()).map((card) => ({
      card,
      type: MOVES[card.move].type,
      about: describeMove(card, this.t),
    })),
  );
  protected readonly laidOut = computed(() =>
    this.draft().map((move) => ({ move, level: this.store.progress().moves[move]?.level ?? 0 })),
  );
  protected readonly missing = computed(() =>
    MOVE_IDS.filter((id) => !this.store.progress().moves[id])
      .map((id) => this.t(`move.${id}`))
      .join(', '),
  );
  protected readonly status = computed(() => {
    const count = this.draft().length;
    if (this.isWarned() && this.fault()) return this.t('deck.unsaved');
    if (this.fault() === 'no-attack') return this.t('deck.no-attack');
    return this.t(count > DECK_SIZE ? 'deck.tooMany' : 'deck.count', { count, size: DECK_SIZE });
  });

  /** Closing keeps the player's changes, and warns once of those that make no deck. */
  protected readonly keepOrAsk = (): boolean => {
    if (!this.isChanged || this.store.change((progress) => withDeck(progress, this.draft())))
      return true;
    const wasWarned = this.isWarned();
    this.isWarned.set(true);
    return wasWarned;
  };

  protected toggle(id: MoveId): void {
    this.isChanged = true;
    this.isWarned.set(false);
    this.draft.update((deck) =>
      deck.includes(id) ? deck.filter((other) => other !== id) : [...deck, id],
    );
  }

  protected suggest(): void {
    this.isChanged = true;
    this.draft.set(suggestDeck(this.store.progress()));
  }

  protected save(): void {
    if (this.store.change((progress) => withDeck(progress, this.draft()))) this.dialog.close();
  }
}
