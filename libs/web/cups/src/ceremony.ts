import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import { Icon, injectFormats } from '@breakroom/ui';
import { Emblem } from '@breakroom/web/players/names';
import type { Standing } from './cup-lists';
import { injectTexts } from './i18n';

const RANKS = [1, 2, 3];

/** A podium with everyone who is ranked 1 to 3. Equals share a step, and a rank that nobody holds has none. */
@Component({
  selector: 'br-ceremony',
  imports: [Emblem, Icon, RouterLink],
  template: `
    <ol translate="no" [attr.aria-label]="t('cup.podium')">
      @for (step of steps(); track step.rank) {
        <li
          [class]="'rank-' + step.rank"
          [class.crowded]="step.players.length > 2"
          [style.flex-grow]="step.width"
        >
          @if (step.rank === 1 && isFinal()) {
            <p class="title">
              <br-icon name="trophy" />{{
                t(step.players.length > 1 ? 'cup.champions' : 'cup.champion')
              }}
            </p>
          }
          <div class="people">
            @for (player of step.players; track $index) {
              <a
                [routerLink]="isLinked() ? ['/players', player.playerId] : null"
                [title]="player.name"
              >
                <br-emblem [playerId]="player.playerId ?? ''" />
                <bdi>{{ player.name }}</bdi>
                @if (player.team && step.players.length <= 2) {
                  <small class="muted truncated" dir="auto">{{ player.team }}</small>
                }
              </a>
            }
          </div>
          <p class="step" [attr.data-rank]="step.rank">
            <b>{{ formats.ordinal(step.rank) }}</b>
            {{ t('cup.pointCount', { points: step.points }) }}
          </p>
        </li>
      }
    </ol>
  `,
  styleUrl: './ceremony.css',
  host: { '[class.final]': 'isFinal()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Ceremony {
  readonly players = input.required<readonly Standing[]>();
  readonly isFinal = input.required<boolean>();
  readonly isLinked = input(true);

  protected readonly t = injectTexts();
  protected readonly formats = injectFormats();
  protected readonly steps = computed(() =>
    RANKS.flatMap((rank) => {
      const players = this.players().filter((player) => player.rank === rank);
      const width = Math.min(players.length, 3) + (rank === 1 ? 0.25 : 0);
      return players[0] ? { rank, players, width, points: players[0].points } : [];
    }),
  );
}
