import { ChangeDetectionStrategy, Component, computed, inject, input, output } from '@angular/core';
import { RouterLink } from '@angular/router';
import { focusOnRender } from '@breakroom/browser';
import {
  addressOf,
  daysOfCup,
  totalPoints,
  weeklyCupId,
  type CupStandings,
} from '@breakroom/contract';
import { dailyBoard } from '@breakroom/engine';
import { Icon, injectFormats, isolated } from '@breakroom/ui';
import { ApiClient } from '@breakroom/web/api';
import { Identity } from '@breakroom/web/players';
import { Emblem } from '@breakroom/web/players/names';
import { Outbox, ScoreDialogs } from '@breakroom/web/posting';
import { EMPTY, catchError } from 'rxjs';
import type { DailyTry } from './daily-try';
import { DayCard } from './day-card';
import { injectTexts } from './i18n';
import { injectDayPlace, injectReading, injectRound } from './round';

/** Where a finished try stands, what it is worth, and what to play next. */
@Component({
  selector: 'br-try-result',
  imports: [DayCard, Emblem, Icon, RouterLink],
  templateUrl: './try-result.html',
  styleUrls: ['./card.css', './try-result.css'],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TryResult {
  readonly dailyTry = input.required<DailyTry>();
  readonly practised = output();
  readonly reviewed = output();

  private readonly api = inject(ApiClient);
  private readonly outbox = inject(Outbox);
  private readonly identity = inject(Identity);

  protected readonly t = injectTexts();
  protected readonly formats = injectFormats();
  protected readonly dialogs = inject(ScoreDialogs);
  protected readonly round = injectRound();
  protected readonly day = computed(() => this.dailyTry().challenge.day);
  protected readonly board = computed(() => dailyBoard(this.dailyTry().game.id, this.day()));
  protected readonly isRoundOver = computed(
    () =>
      !this.round.next() &&
      this.round.today() === this.day() &&
      !!this.dailyTry().game.isDailyChallenge,
  );

  private readonly place = injectDayPlace(this.board);
  private readonly cup = injectReading(() =>
    this.api
      .read<CupStandings>(`cups/${weeklyCupId(this.day())}`, {
        ...this.identity.ownQuery(),
        limit: 1,
      })
      .pipe(catchError(() => EMPTY)),
  );

  /** Undefined while the board does not have the whole try. */
  protected readonly standing = computed(() => {
    const { own, playerCount: count = 0, points = 0, passed, leader } = this.place() ?? {};
    return own && own.score === this.dailyTry().run()?.score
      ? { own, count, points, passed, leader }
      : undefined;
  });

  protected readonly whyUnranked = computed(() => {
    const { game, challenge, run } = this.dailyTry();
    if (run()?.score === 0) return 'noScore';
    if (this.place() === undefined) return 'loading';
    if (this.outbox.isWaiting({ game: game.id, seed: challenge.seed })) return 'waiting';
    return this.place() ? 'notShown' : 'offline';
  });

  protected readonly cupLine = computed(() => {
    const [cup, points, board] = [this.cup(), this.standing()?.points, this.board()];
    if (!cup || points === undefined || !cup.games.includes(board.game)) return '';
    if (!daysOfCup(cup).includes(board.day)) return this.t('result.restDay');
    const others =
      cup.players[0]?.days?.filter(({ game, day }) => game !== board.game || day !== board.day) ??
      [];
    const gain =
      totalPoints([...others, { ...board, points }], cup.bestDays) -
      totalPoints(others, cup.bestDays);
    const key =
      gain === points ? 'result.points' : gain > 0 ? 'result.somePoints' : 'result.noPoints';
    return this.t(key, { points, gain, days: cup.bestDays });
  });

  protected readonly passLine = computed(() => {
    const { passed, leader, count = 0, own } = this.standing() ?? {};
    if (passed) {
      const others = count - passed.rank;
      return this.t(others > 0 ? 'result.passedMany' : 'result.passedOne', {
        name: isolated(passed.name),
        others,
      });
    }
    if (!leader) return this.t('result.alone');
    return this.t(leader.score === own?.score ? 'result.tied' : 'result.leader', {
      name: isolated(leader.name),
      score: leader.score,
    });
  });

  constructor() {
    // Not a button, which a key that was meant for the game would press.
    focusOnRender('h1');
  }

  protected share(): void {
    const board = this.board();
    void this.dialogs.shareDay(board.day, [board.game], addressOf(board, 'play'));
  }
}
