import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { RouterLink } from '@angular/router';
import { focusOnRender } from '@breakroom/browser';
import {
  DIFFICULTIES,
  DIFFICULTY_IDS,
  type Difficulty,
  type RivalId,
} from '@breakroom/finger-wag/rules';
import { injectGameSummary } from '@breakroom/runs';
import { Icon } from '@breakroom/ui';
import { isOffered } from '@breakroom/web/site';
import { ART } from '../art';
import { GameService } from '../battle/game.service';
import { Coins } from '../components/coins';
import { Creature } from '../components/creature';
import { GameDialogs } from '../game-dialogs';
import { injectTexts } from '../i18n';
import { adviceFor } from '../progress/advice';
import { ProgressStore } from '../progress/progress.store';

const JOURNEY = 'finger-wag-journey';

const MENU = [
  { name: 'shop', icon: 'bag' },
  { name: 'deck', icon: 'cards' },
  { name: 'upgrade', icon: 'up' },
  { name: 'trade', icon: 'swap' },
  { name: 'odds', icon: 'chart' },
] as const;

@Component({
  selector: 'br-lobby-screen',
  imports: [Coins, Creature, Icon, RouterLink],
  templateUrl: './lobby-screen.html',
  styleUrl: './lobby-screen.css',
  host: { tabindex: '-1' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LobbyScreen {
  protected readonly t = injectTexts();
  protected readonly game = inject(GameService);
  protected readonly dialogs = inject(GameDialogs);
  protected readonly progress = inject(ProgressStore).progress;
  protected readonly advice = computed(() => adviceFor(this.progress()));
  protected readonly art = ART;
  protected readonly menu = MENU;
  protected readonly difficulties = DIFFICULTY_IDS.map((id) => ({ id, ...DIFFICULTIES[id] }));
  protected readonly hasJourney = isOffered(JOURNEY);
  protected readonly journeyPath = `/${JOURNEY}`;
  protected readonly journey = injectGameSummary(JOURNEY);
  protected readonly unfinished = computed(() => this.game.unfinishedBattle()?.ending);
  /** The specification's rival is resumed from the button of its difficulty. */
  protected readonly waitingRival = computed(() =>
    this.unfinished()?.rival === 'wildcard' ? undefined : this.unfinished(),
  );

  /** The battle to go on with, or else one step up from the hardest that has been won. */
  protected readonly suggested = computed((): Difficulty => {
    const resumed = this.waitingRival() ? undefined : this.unfinished()?.difficulty;
    const won = DIFFICULTY_IDS.findLastIndex((id) => this.progress().stars?.wildcard?.includes(id));
    return resumed ?? DIFFICULTY_IDS[won + 1] ?? 'hard';
  });

  protected readonly gauntletDetail = computed(() => {
    const { pickCount, isOver, prize } = this.game.gauntlet();
    if (pickCount > 0 && !isOver) return this.t('gauntlet.resume', { score: prize });
    return this.t('gauntlet.ranked', { best: this.game.ranked.session.best() });
  });

  constructor() {
    // The button that led here has gone, and taken the focus with it.
    focusOnRender();
  }

  /** There is one battle for coins at a time, and another tab may have one going. */
  protected async fight(difficulty: Difficulty, rival: RivalId): Promise<void> {
    const other = this.game.unfinishedBattle();
    if (other && (other.ending.difficulty !== difficulty || other.ending.rival !== rival)) {
      if (!(await this.dialogs.confirmForfeit())) return;
      this.game.leave(other.seed);
    }
    this.game.beginBattle(difficulty, rival);
  }

  protected async fightRival(): Promise<void> {
    const opponent = this.waitingRival() ?? (await this.dialogs.chooseOpponent());
    if (opponent) await this.fight(opponent.difficulty, opponent.rival);
  }
}
