import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { GameSummary } from '@breakroom/runs';
import { Icon, injectFormats } from '@breakroom/ui';
import type { GameFamily, GameId } from '../games';
import { injectTexts as injectPortalTexts } from '../i18n';
import { injectTexts } from './i18n';
import type { Leader } from './leader';

@Component({
  selector: 'br-game-card',
  imports: [Icon, RouterLink],
  templateUrl: './game-card.html',
  styleUrl: './game-card.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GameCard {
  readonly family = input.required<GameFamily>();
  /** The mode that the card's figures and main button are for. */
  readonly game = input.required<GameId>();
  readonly summary = input.required<GameSummary>();
  readonly leader = input.required<Leader>();

  protected readonly t = injectTexts();
  protected readonly common = injectPortalTexts();
  protected readonly formats = injectFormats();
}
