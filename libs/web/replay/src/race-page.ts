import { ChangeDetectionStrategy, Component, computed } from '@angular/core';
import { injectTexts } from './i18n';
import { NoReplay } from './no-replay';
import { PostedRun } from './posted-run';
import { RaceTrack, type Opponent } from './race-track';

/** Where a challenge from a colleague leads. */
@Component({
  selector: 'br-race-page',
  imports: [NoReplay, RaceTrack],
  template: `
    @if (opponent(); as ready) {
      <br-race-track [opponent]="ready" />
    } @else {
      <br-no-replay [loaded]="run.loaded()" [heading]="t('race.title')" (retry)="run.retry()" />
    }
  `,
  styles: ':host { display: grid; grid-template: minmax(0, 1fr) / minmax(0, 1fr); }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RacePage {
  protected readonly t = injectTexts();
  protected readonly run = new PostedRun(async (game) => {
    const [kit, page] = await Promise.all([game.loadRace(), game.loadPage()]);
    return { ...kit, page };
  });
  protected readonly opponent = computed((): Opponent | undefined => {
    const { entry, game, kit, player } = this.run.loaded();
    return entry && game && kit && player && { entry, game, kit, player };
  });
}
