import { ChangeDetectionStrategy, Component, inject, model, signal } from '@angular/core';
import { takeUntilDestroyed, toObservable } from '@angular/core/rxjs-interop';
import type { Player, PlayerPage } from '@breakroom/contract';
import { debounceTime, switchMap } from 'rxjs';
import { AdminApi } from './admin-api';
import { injectTexts } from './i18n';
import { PlayerRow } from './player-row';

const PAGE_SIZE = 20;
const TYPING_PAUSE_MS = 200;

/** Finds players by part of a name or of a user header. */
@Component({
  selector: 'br-player-list',
  imports: [PlayerRow],
  template: `
    <div #list class="stack" tabindex="-1">
      <label>
        {{ t('players.search') }}
        <input
          #field
          type="search"
          class="text-field"
          maxlength="100"
          [value]="search()"
          (input)="search.set(field.value)"
        />
      </label>
      <p class="note">{{ t('players.help') }}</p>
      @if (page(); as shown) {
        <ul class="list">
          @for (player of shown.players; track player.id) {
            <li
              brPlayerRow
              [player]="player"
              (changed)="replace(player, $event); $event || list.focus()"
            ></li>
          } @empty {
            <li class="muted">{{ t('players.none') }}</li>
          }
        </ul>
        @if (shown.next) {
          <button type="button" class="button" (click)="showMore(shown)">{{ t('more') }}</button>
        }
      }
    </div>
  `,
  styleUrl: './admin.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PlayerList {
  readonly search = model.required<string>();

  private readonly admin = inject(AdminApi);

  protected readonly t = injectTexts();
  protected readonly page = signal<PlayerPage | undefined>(undefined);

  constructor() {
    toObservable(this.search)
      .pipe(
        debounceTime(TYPING_PAUSE_MS),
        switchMap(() => this.read()),
        takeUntilDestroyed(),
      )
      .subscribe((page) => {
        this.page.set(page);
      });
  }

  protected async showMore(shown: PlayerPage): Promise<void> {
    const more = await this.read(shown.next ?? undefined);
    if (more && this.page() === shown)
      this.page.set({ ...more, players: [...shown.players, ...more.players] });
  }

  /** `now` is undefined for a player who has been erased. */
  protected replace({ id }: Player, now: Player | undefined): void {
    this.page.update(
      (page) =>
        page && {
          ...page,
          players: page.players.flatMap((player) => (player.id === id ? (now ?? []) : player)),
        },
    );
  }

  private read(cursor?: string): Promise<PlayerPage | undefined> {
    return this.admin.read('admin/players', { q: this.search(), limit: PAGE_SIZE, cursor });
  }
}
