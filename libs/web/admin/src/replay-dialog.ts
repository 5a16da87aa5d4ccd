import { DIALOG_DATA } from '@angular/cdk/dialog';
import { ChangeDetectionStrategy, Component, inject, type Injector } from '@angular/core';
import type { Run } from '@breakroom/engine';
import { ReplayPlayer, type ReplayKit } from '@breakroom/runs/playback';
import { DialogFrame, openDialog } from '@breakroom/ui/dialog';
import { ReplayViewer } from '@breakroom/web/replay/viewer';

@Component({
  selector: 'br-replay-dialog',
  imports: [DialogFrame, ReplayViewer],
  template: `<br-dialog-frame [heading]="shown.heading"
    ><br-replay-viewer [player]="shown.player"
  /></br-dialog-frame>`,
  styles:
    'br-dialog-frame { width: min(96vw, 46rem) } br-replay-viewer { height: min(72dvh, 38rem) }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
class ReplayDialog {
  protected readonly shown = inject<{ heading: string; player: ReplayPlayer }>(DIALOG_DATA);
}

export function watchRun(
  injector: Injector,
  heading: string,
  kit: ReplayKit,
  run: Run,
): Promise<unknown> {
  return openDialog(injector, ReplayDialog, { heading, player: new ReplayPlayer(kit, run) });
}
