import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { ReplayPlayer } from '@breakroom/runs/playback';
import { Speaker, type Activity } from '@breakroom/sound';
import { Icon, injectFormats } from '@breakroom/ui';
import { ScoreDialogs } from '@breakroom/web/posting';
import { injectTexts } from './i18n';
import { NoReplay, injectDetails } from './no-replay';
import { PostedRun } from './posted-run';
import { ReplayViewer } from './replay-viewer';

const FASTEST_HEARD_IN_FULL = 2;

/** Where a shared score leads. */
@Component({
  selector: 'br-replay-page',
  imports: [Icon, NoReplay, ReplayViewer, RouterLink],
  templateUrl: './replay-page.html',
  styleUrl: './replay-page.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ReplayPage {
  protected readonly t = injectTexts();
  protected readonly formats = injectFormats();
  protected readonly detailsOf = injectDetails();
  protected readonly dialogs = inject(ScoreDialogs);
  protected readonly run = new PostedRun((game) => game.loadReplay());

  constructor() {
    inject(Speaker).follow(() => activityOf(this.run.loaded().player));
  }
}

function activityOf(player: ReplayPlayer | undefined): Activity {
  if (player?.isPlaying()) return player.speed() > FASTEST_HEARD_IN_FULL ? 'hurrying' : 'playing';
  // The last sounds of a run ring out.
  return player?.hasEnded() ? 'resting' : 'paused';
}
