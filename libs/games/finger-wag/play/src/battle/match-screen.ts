import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { pointsFor } from '@breakroom/finger-wag/rules';
import { Icon } from '@breakroom/ui';
import { PostButton, ShownRuns, isPostOffered } from '@breakroom/web/posting';
import { Coins } from '../components/coins';
import { GameDialogs } from '../game-dialogs';
import { injectTexts } from '../i18n';
import { BattleScreen } from './battle-screen';
import { GameService, type Match } from './game.service';
import { explainDefeat } from './narration';
import { Playback } from './playback';
import { ToolBar } from './tool-bar';

/** A battle for coins or a Gauntlet, with its result and its tools. */
@Component({
  selector: 'br-match-screen',
  imports: [BattleScreen, Coins, Icon, PostButton, ToolBar],
  templateUrl: './match-screen.html',
  styleUrl: './result.css',
  styles: ':host { display: grid; grid-template: minmax(0, 1fr) / minmax(0, 1fr) }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MatchScreen {
  readonly match = input.required<Match>();

  private readonly dialogs = inject(GameDialogs);

  protected readonly t = injectTexts();
  protected readonly game = inject(GameService);
  protected readonly isPostOffered = isPostOffered;
  protected readonly playback = new Playback();
  protected readonly wins = computed(() =>
    this.playback.landed().filter(({ type, side }) => type === 'win' && side === 'player'),
  );
  private readonly score = computed(() =>
    this.wins().reduce((sum, { view }) => sum + pointsFor(view), 0),
  );
  protected readonly caption = computed(() => {
    const score = this.score();
    return this.match().kind === 'gauntlet'
      ? this.t('battle.round', { round: this.wins().length + 1, score })
      : '';
  });
  protected readonly defeat = computed(() => explainDefeat(this.match().ending, this.t));

  constructor() {
    const isOver = (): boolean => this.match().isOver && this.playback.isSettledOn(this.match());
    const isRanked = computed(() => this.match().kind === 'gauntlet');
    inject(ShownRuns).show({ ranked: this.game.ranked, score: this.score, isOver }, isRanked);
  }

  protected again(): void {
    const { kind, ending } = this.match();
    if (kind === 'quick') this.game.beginBattle(ending.difficulty, ending.rival);
    else void this.game.ranked.restart();
  }

  protected async leave(): Promise<void> {
    const { kind, isOver, seed } = this.match();
    if (kind === 'gauntlet' || isOver || (await this.dialogs.confirmForfeit()))
      this.game.leave(seed);
  }
}
