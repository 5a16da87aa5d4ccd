import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  untracked,
  viewChild,
} from '@angular/core';
import { RouterLink } from '@angular/router';
import { brickRushRules } from '@breakroom/brick-breaker/rules';
import { mediaMatches } from '@breakroom/browser';
import { Icon } from '@breakroom/ui';
import { Leaderboard } from '@breakroom/web/boards';
import { RankedRun, ShownRuns } from '@breakroom/web/posting';
import { ModeSwitch } from '@breakroom/web/site';
import { ActionBar } from '../components/action-bar';
import { ResultPanel } from '../components/result-panel';
import { injectTexts } from '../i18n';
import { Guide } from './guide';
import { injectRushTexts } from './i18n';
import { PerkPicker } from './perk-picker';
import { RushGame } from './rush-game';
import { RushScreen } from './rush-screen';
import { ScoreSources } from './score-sources';
import { WaveList } from './wave-list';

@Component({
  selector: 'br-brick-rush-page',
  imports: [
    ActionBar,
    Guide,
    Icon,
    Leaderboard,
    ModeSwitch,
    PerkPicker,
    ResultPanel,
    RouterLink,
    RushScreen,
    ScoreSources,
    WaveList,
  ],
  templateUrl: './brick-rush-page.html',
  styleUrl: './brick-rush-page.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class BrickRushPage {
  private readonly screen = viewChild.required(RushScreen);

  protected readonly t = injectRushTexts();
  protected readonly common = injectTexts();
  protected readonly ranked = new RankedRun(brickRushRules);
  protected readonly game = new RushGame(this.ranked);
  protected readonly hasSides = mediaMatches('(min-width: 62rem) and (min-height: 36rem)');
  protected readonly bestLine = computed(() => {
    // Between waves, and not at each hit of a record game.
    this.game.status();
    const best = untracked(this.ranked.session.best);
    return best > 0 ? this.common('bestScore', { best }) : this.t('tagline');
  });

  constructor() {
    inject(ShownRuns).show({
      ranked: this.ranked,
      score: () => this.game.hud().score,
      isOver: () => this.game.status() === 'gameover',
    });
  }

  protected pick(place: number): void {
    this.screen().focus();
    this.game.pick(place);
  }
}
