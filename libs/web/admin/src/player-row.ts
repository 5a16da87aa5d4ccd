import { ChangeDetectionStrategy, Component, inject, input, output, signal } from '@angular/core';
import {
  showKey,
  type MarkedEntry,
  type Player,
  type PlayerChange,
  type PlayerEntries,
  type PlayerKey,
} from '@breakroom/contract';
import { Notices, isolated } from '@breakroom/ui';
import { injectAsk } from '@breakroom/ui/dialog';
import { AdminApi } from './admin-api';
import { injectAdminWords } from './admin-words';
import { EntryTable } from './entry-table';
import { injectTexts } from './i18n';

/** One player's row. Hide is a button, and More reveals their entries, renaming and erasing. */
@Component({
  selector: 'li[brPlayerRow]',
  imports: [EntryTable],
  templateUrl: './player-row.html',
  styleUrls: ['../../../ui/src/page.css', './admin.css'],
  styles: '.stack { flex-basis: 100% } form.row { display: flex; align-items: end }',
  host: { translate: 'no' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PlayerRow {
  readonly player = input.required<Player>();
  /** Undefined once they have been erased. */
  readonly changed = output<Player | undefined>();

  private readonly admin = inject(AdminApi);
  private readonly notices = inject(Notices);
  private readonly ask = injectAsk();

  protected readonly t = injectTexts();
  protected readonly words = injectAdminWords();
  protected readonly entries = signal<readonly MarkedEntry[] | undefined>(undefined);

  protected readonly newKey = signal<string | undefined>(undefined);

  protected async toggleDetails(): Promise<void> {
    const reply = this.entries()
      ? undefined
      : await this.admin.read<PlayerEntries>(`${this.path}/entries`);
    this.entries.set(reply?.entries);
  }

  protected async change(body: PlayerChange): Promise<void> {
    const now = await this.admin.send<Player>('PATCH', this.path, { body });
    if (now) this.changed.emit(now);
  }

  protected rename(event: Event, name: string): void {
    event.preventDefault();
    void this.change({ name: name.trim() === '' ? null : name });
  }

  protected async giveNewKey(): Promise<void> {
    const { t } = this;
    const answers = [{ id: 'key', label: t('key.give'), isFinal: true }];
    const lines = [t('key.warning', { name: isolated(this.player().name) })];
    if (!(await this.ask({ heading: t('key.title'), lines, answers }))) return;
    const reply = await this.admin.send<PlayerKey>('POST', `${this.path}/key`);
    if (reply) this.newKey.set(showKey(reply.key));
  }

  protected async erase(): Promise<void> {
    const { t } = this;
    const { id } = this.player();
    // The count on screen may be old.
    const [now] =
      (await this.admin.read<{ players: Player[] }>('admin/players', { q: id }))?.players ?? [];
    const { name, player, entries, hidden } = now ?? this.player();
    const who = isolated(name) + (player ? ` (${player})` : '');
    const answer = await this.ask({
      heading: t('erase.title'),
      lines: [t('erase.count', { who, entries }), t('erase.copies')],
      answers: [
        ...(hidden ? [] : [{ id: 'hide', label: t('erase.hideInstead') }]),
        { id: 'erase', label: t('erase.confirm', { entries }), isFinal: true },
      ],
    });
    if (answer === 'hide') await this.change({ hidden: true });
    if (answer !== 'erase' || !(await this.admin.send('DELETE', this.path))) return;
    this.notices.mention(() => t('erase.done'));
    this.changed.emit(undefined);
  }

  private get path(): string {
    return `admin/players/${this.player().id}`;
  }
}
