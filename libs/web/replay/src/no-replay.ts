import { ChangeDetectionStrategy, Component, input, output } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { Entry } from '@breakroom/contract';
import type { ArcadeGame } from '@breakroom/runs';
import { Icon, injectFormats } from '@breakroom/ui';
import { RetryAction } from '@breakroom/web/api/retry';
import { BoardLinkPipe, readSite } from '@breakroom/web/site';
import { injectTexts } from './i18n';
import type { Loaded } from './posted-run';

/** An entry's game, rank and day. */
export function injectDetails(): (entry: Entry, game: ArcadeGame) => string {
  const [t, formats] = [injectTexts(), injectFormats()];
  return (entry, game) =>
    t(entry.day ? 'replay.dailyDetails' : 'replay.details', {
      game: game.title(),
      rank: entry.rank,
      day: formats.day(entry.day ?? entry.date, readSite().timeZone),
    });
}

/** Says why there is no run to watch or to race, and what to do. */
@Component({
  selector: 'br-no-replay',
  imports: [BoardLinkPipe, Icon, RetryAction, RouterLink],
  templateUrl: './no-replay.html',
  styleUrls: ['../../../ui/src/page.css', './sheet.css'],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class NoReplay {
  readonly loaded = input.required<Loaded>();
  readonly heading = input.required<string>();
  readonly retry = output();

  protected readonly t = injectTexts();
  protected readonly formats = injectFormats();
  protected readonly detailsOf = injectDetails();
}
