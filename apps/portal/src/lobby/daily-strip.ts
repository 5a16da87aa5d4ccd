import { ChangeDetectionStrategy, Component, computed } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { RouterLink } from '@angular/router';
import { dailyBoard } from '@breakroom/engine';
import { injectDailyRuns } from '@breakroom/runs';
import { injectChallenges, injectTimeLeft } from '@breakroom/scores/client';
import { addDays } from '@breakroom/scores/contract';
import { Icon, injectFormats } from '@breakroom/ui';
import { catchError, of, switchMap } from 'rxjs';
import { FAMILIES } from '../games';
import { injectTexts } from '../i18n';
import { injectLeader, injectRefreshes } from './leader';

/** Today's three challenges. */
@Component({
  selector: 'br-daily-strip',
  imports: [Icon, RouterLink],
  templateUrl: './daily-strip.html',
  styleUrl: './daily-strip.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class DailyStrip {
  private readonly timeLeft = injectTimeLeft();
  private readonly refreshes$ = injectRefreshes();

  protected readonly t = injectTexts();
  protected readonly formats = injectFormats();
  protected readonly tiles = FAMILIES.map(({ id: family, daily: game }) => {
    const challenges = injectChallenges(game);
    const challenge$ = challenges.find().pipe(catchError(() => of(undefined)));
    const challenge = toSignal(this.refreshes$.pipe(switchMap(() => challenge$)));
    const savedRunOf = injectDailyRuns(game);
    return {
      family,
      game,
      challenge,
      unfinishedDay: computed(() => {
        const today = challenge()?.day;
        const run = today === undefined ? undefined : savedRunOf(addDays(today, -1));
        return run?.isUnderWay ? run.day : undefined;
      }),
      leader: injectLeader(dailyBoard(game, 'today')),
      streak: toSignal(challenges.streaks$, { initialValue: 0 }),
    };
  });
  protected readonly left = computed(() => {
    const endsAt = this.tiles[0]?.challenge()?.endsAt;
    return endsAt === undefined ? undefined : this.timeLeft(endsAt);
  });
}
