import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  input,
  untracked,
} from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { RouterLink } from '@angular/router';
import { allTimeBoard } from '@breakroom/engine';
import { ARCADE_GAMES, injectGameSummary } from '@breakroom/runs';
import { Icon, injectFormats, isolated } from '@breakroom/ui';
import { BoardChanges } from '@breakroom/web/api';
import { Identity } from '@breakroom/web/players';
import { BoardLinkPipe } from '@breakroom/web/site';
import { map } from 'rxjs';
import { injectTexts } from './i18n';
import { Overtakes, type Overtake } from './overtakes';

const MAX_LINES = 3;

/** Says who has passed the player since their last visit, and leads to that board. */
@Component({
  selector: 'br-overtake-news',
  imports: [BoardLinkPipe, Icon, RouterLink],
  template: `
    @for (overtake of shown(); track $index) {
      <a translate="no" [routerLink]="overtake.board | boardLink: 'scores'">
        <br-icon name="up" /><span>{{ describe(overtake) }}</span
        ><br-icon name="forward" />
      </a>
    }
  `,
  styles: `
    :host {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(min(100%, 18rem), 1fr));
      gap: 0.4rem;
    }
    a {
      display: grid;
      grid-template-columns: auto minmax(0, 1fr) auto;
      align-items: center;
      gap: 0.5rem;
      min-height: var(--touch-target);
      padding: 0.25rem 0.5rem 0.25rem 0.75rem;
      border-radius: var(--radius);
      background: var(--accent-soft);
      color: inherit;
      font-size: 0.875rem;
      font-weight: 600;
      text-decoration: none;
    }
  `,
  host: { '[style.display]': "shown().length === 0 ? 'none' : null" },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class OvertakeNews {
  readonly today = input<string>();

  private readonly t = injectTexts();
  private readonly formats = injectFormats();
  private readonly games = inject(ARCADE_GAMES);
  private readonly overtakes = inject(Overtakes);

  protected readonly shown = computed(() => this.overtakes.list().slice(-MAX_LINES));

  constructor() {
    const { ownQuery } = inject(Identity);
    const played = this.games.filter(({ id }) => injectGameSummary(id)().best > 0);
    const changes = toSignal(inject(BoardChanges).changes$.pipe(map((_, count) => count)));
    effect(() => {
      changes();
      const today = this.today();
      if (!today || !ownQuery()) return;
      const boards = played.map(({ id }) => allTimeBoard(id));
      untracked(() => void this.overtakes.check(boards, today));
    });
  }

  protected describe({ board, names: [name = '', ...others] }: Overtake): string {
    const game = this.games.find(({ id }) => id === board.game)?.title() ?? board.game;
    return this.t(others.length > 0 ? 'overtake.many' : 'overtake.one', {
      name: isolated(name),
      others: others.length,
      board: board.day
        ? this.t('overtake.daily', { game, day: this.formats.day(board.day) })
        : game,
    });
  }
}
