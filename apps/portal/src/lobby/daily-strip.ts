import { ChangeDetectionStrategy, Component, computed } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { RouterLink } from '@angular/router';
import { injectChallenges, injectTimeLeft } from '@breakroom/scores/client';
import { Icon, injectFormats } from '@breakroom/ui';
import { catchError, of, switchMap } from 'rxjs';
import { GAMES } from '../games';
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
  protected readonly tiles = GAMES.map(({ id: game }) => {
    const challenges = injectChallenges(game);
    const challenge$ = challenges.find().pipe(catchError(() => of(undefined)));
    return {
      game,
      leader: injectLeader({ game, day: 'today' }),
      challenge: toSignal(this.refreshes$.pipe(switchMap(() => challenge$))),
      streak: toSignal(challenges.streaks$, { initialValue: 0 }),
    };
  });
  protected readonly left = computed(() => {
    const endsAt = this.tiles[0]?.challenge()?.endsAt;
    return endsAt === undefined ? undefined : this.timeLeft(endsAt);
  });
}
