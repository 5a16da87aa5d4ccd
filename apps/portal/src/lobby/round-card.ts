import { ChangeDetectionStrategy, Component, Injector, computed, inject } from '@angular/core';
import { RouterLink } from '@angular/router';
import { isWeekend } from '@breakroom/contract';
import { Icon, injectFormats } from '@breakroom/ui';
import { injectRound, injectStreak, injectTimeLeft } from '@breakroom/web/daily';
import { ScoreDialogs } from '@breakroom/web/posting';
import { injectTexts } from './i18n';

/** Today's challenges, how the player stands in each, and one button for the next. */
@Component({
  selector: 'br-round-card',
  imports: [Icon, RouterLink],
  templateUrl: './round-card.html',
  styleUrl: './round-card.css',
  host: { class: 'surface' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RoundCard {
  readonly round = injectRound();

  private readonly injector = inject(Injector);
  private readonly timeLeft = injectTimeLeft();

  protected readonly t = injectTexts();
  protected readonly formats = injectFormats();
  protected readonly streak = injectStreak();
  protected readonly isRestDay = computed(() => isWeekend(this.round.today() ?? ''));
  /** On the fullest board, which nearly everyone who plays is on. */
  protected readonly players = computed(() =>
    Math.max(...this.round.challenges.map(({ place }) => place()?.playerCount ?? 0)),
  );
  protected readonly left = computed(() => {
    const endsAt = this.round.challenges[0]?.challenge()?.endsAt;
    return endsAt === undefined ? undefined : this.timeLeft(endsAt);
  });

  protected share(): void {
    const games = this.round.challenges.map(({ game }) => game.id);
    // Asked for only now, because it fetches the dialogs, which a lobby seldom needs.
    void this.injector.get(ScoreDialogs).shareDay(this.round.today() ?? '', games, '');
  }
}
