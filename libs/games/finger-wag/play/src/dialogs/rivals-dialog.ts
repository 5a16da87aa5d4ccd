import { DialogRef } from '@angular/cdk/dialog';
import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import {
  DIFFICULTIES,
  DIFFICULTY_IDS,
  RIVAL_IDS,
  hasStar,
  hpOf,
  type Difficulty,
  type RivalId,
} from '@breakroom/finger-wag/rules';
import { ART } from '../art';
import { describeTrait } from '../describe-trait';
import { injectTexts } from '../i18n';
import { ProgressStore } from '../progress/progress.store';
import { ScarfRack } from './scarf-rack';
import { SpringDialog } from './spring-dialog';

export interface Opponent {
  readonly rival: RivalId;
  readonly difficulty: Difficulty;
}

/** Every rival at every difficulty, with the stars won and the scarves that they open. */
@Component({
  selector: 'br-rivals-dialog',
  imports: [ScarfRack, SpringDialog],
  templateUrl: './rivals-dialog.html',
  styleUrls: ['./dialogs.css', './rivals-dialog.css'],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RivalsDialog {
  private readonly progress = inject(ProgressStore).progress;

  protected readonly t = injectTexts();
  protected readonly art = ART;
  protected readonly dialog = inject<DialogRef<Opponent>>(DialogRef);
  protected readonly rivals = computed(() =>
    RIVAL_IDS.map((rival) => ({
      rival,
      name: this.t(`name.${rival}`),
      trait: describeTrait(rival, this.t),
      battles: DIFFICULTY_IDS.map((difficulty) => ({
        difficulty,
        hp: hpOf(rival, DIFFICULTIES[difficulty].hp),
        isWon: hasStar(this.progress(), rival, difficulty),
      })),
    })),
  );
}
