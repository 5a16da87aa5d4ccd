import {
  ChangeDetectionStrategy,
  Component,
  Injector,
  computed,
  inject,
  input,
} from '@angular/core';
import type { MarkedEntry } from '@breakroom/contract';
import type { Run } from '@breakroom/engine';
import { ARCADE_GAMES } from '@breakroom/runs';
import { Icon, injectFormats } from '@breakroom/ui';
import { AdminApi } from './admin-api';
import { injectAdminWords } from './admin-words';
import { injectTexts } from './i18n';

/** One player's entries, with their marks and replays. */
@Component({
  selector: 'br-entry-table',
  imports: [Icon],
  templateUrl: './entry-table.html',
  styleUrl: './admin.css',
  styles:
    'td { vertical-align: middle } mark { margin-left: 0.3rem; white-space: nowrap } p { margin-top: 0.4rem }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class EntryTable {
  readonly entries = input.required<readonly MarkedEntry[]>();

  private readonly admin = inject(AdminApi);
  private readonly injector = inject(Injector);
  private readonly games = inject(ARCADE_GAMES);

  protected readonly t = injectTexts();
  protected readonly formats = injectFormats();
  protected readonly words = injectAdminWords();
  protected readonly marks = computed(() => [
    ...new Set(this.entries().flatMap(({ marks = [] }) => marks)),
  ]);

  protected canWatch({ verified, game }: MarkedEntry): boolean {
    return verified && this.games.some(({ id }) => id === game);
  }

  /** In a dialog, because another page would not have the token. */
  protected async watch({ id, name, game }: MarkedEntry): Promise<void> {
    const mode = this.games.find((known) => known.id === game);
    const run = await this.admin.read<Run>(`scores/${id}/replay`);
    if (!mode || !run) return;
    try {
      const [{ watchRun }, kit] = await Promise.all([import('./replay-dialog'), mode.loadReplay()]);
      await watchRun(this.injector, `${name} · ${mode.title()}`, kit, run);
    } catch {
      this.admin.trouble.set({ kind: 'unreachable' });
    }
  }
}
