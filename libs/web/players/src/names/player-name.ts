import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import { Emblem } from './emblem';

/** A name on a board or in a cup, with what tells namesakes apart. It links to the player's page. */
@Component({
  selector: 'br-player-name',
  imports: [Emblem, RouterLink],
  template: `
    @let who = player();
    <a [routerLink]="who.playerId ? ['/players', who.playerId] : null" [target]="target()">
      @if (who.playerId) {
        <br-emblem [playerId]="who.playerId" />
      }
      <span class="words">
        <bdi class="truncated" [title]="who.name">{{ who.name }}</bdi>
        @if (who.team) {
          <small class="truncated muted" [title]="who.team" dir="auto">{{ who.team }}</small>
        }
      </span>
    </a>
  `,
  styles: `
    :host {
      display: block;
      min-width: 0;
    }
    a {
      display: flex;
      align-items: center;
      gap: 0.4em;
      min-height: var(--row, 1.5rem);
      outline-offset: -3px;
      color: inherit;
      text-decoration: none;
    }
    a[href]:hover bdi {
      text-decoration: underline;
    }
    .words {
      display: grid;
      line-height: 1.2;
      white-space: nowrap;
    }
    small {
      font-size: 0.6875rem;
      font-weight: 400;
    }
    /* Beside a board's other columns, a phone has room for a name only on two lines. */
    @media (pointer: coarse) and (max-width: 26rem) {
      bdi:only-child {
        display: -webkit-box;
        -webkit-box-orient: vertical;
        -webkit-line-clamp: 2;
        white-space: normal;
        overflow-wrap: anywhere;
      }
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PlayerName {
  /** With no id it is a team, and no link. */
  readonly player = input.required<{ name: string; playerId?: string; team?: string }>();
  readonly target = input<string>();
}
