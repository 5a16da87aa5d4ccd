import {
  ChangeDetectionStrategy,
  Component,
  effect,
  inject,
  input,
  signal,
  untracked,
} from '@angular/core';
import type { CupLeaders } from '@breakroom/contract';
import { Notices, injectFormats, isolated } from '@breakroom/ui';
import { AdminApi } from './admin-api';
import { EntryTable } from './entry-table';
import { injectTexts } from './i18n';

type Leader = CupLeaders['players'][number];

/** A cup's leading players with their tries, to look over before a prize is given. */
@Component({
  selector: 'br-cup-leaders',
  imports: [EntryTable],
  template: `
    <p class="note">{{ t('leaders.help') }}</p>
    <ul class="list">
      @for (leader of leaders(); track leader.id) {
        @let isOut = disqualified().has(leader.id);
        <li>
          <details>
            <summary>
              <b
                >{{ formats.ordinal(leader.rank) }} · <bdi>{{ leader.name }}</bdi></b
              >
              · {{ t('leaders.summary', { points: leader.points, tries: leader.tries.length }) }}
              @if (countMarks(leader); as count) {
                <mark>{{ t('leaders.marks', { count }) }}</mark>
              }
            </summary>
            <br-entry-table [entries]="leader.tries" />
          </details>
          <button
            type="button"
            class="button"
            [class.danger]="!isOut"
            (click)="hide(leader, !isOut)"
          >
            {{ t(isOut ? 'leaders.undo' : 'leaders.disqualify')
            }}<span class="visually-hidden">&nbsp;{{ leader.name }}</span>
          </button>
        </li>
      } @empty {
        <li class="note">{{ leaders() ? t('leaders.none') : '' }}</li>
      }
    </ul>
  `,
  styleUrl: './admin.css',
  styles: `
    .list > li {
      align-items: start;
    }
    details {
      flex: 1 1 14rem;
      min-width: 0;
    }
    summary {
      padding-block: 0.7rem;
      font-size: 0.875rem;
      overflow-wrap: anywhere;
      cursor: pointer;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CupLeaderList {
  readonly cupId = input.required<string>();

  private readonly admin = inject(AdminApi);
  private readonly notices = inject(Notices);

  protected readonly t = injectTexts();
  protected readonly formats = injectFormats();
  protected readonly leaders = signal<readonly Leader[] | undefined>(undefined);
  /** They stay in the list until it is opened again, so that a slip can be undone. */
  protected readonly disqualified = signal<ReadonlySet<string>>(new Set());

  constructor() {
    effect(() => {
      const path = `cups/${this.cupId()}/leaders`;
      untracked(
        () =>
          void this.admin.read<CupLeaders>(path).then((reply) => {
            this.leaders.set(reply?.players);
          }),
      );
    });
  }

  protected countMarks({ tries }: Leader): number {
    return tries.flatMap(({ marks = [] }) => marks).length;
  }

  protected async hide({ id, name }: Leader, hidden: boolean): Promise<void> {
    if (!(await this.admin.send('PATCH', `admin/players/${id}`, { body: { hidden } }))) return;
    this.disqualified.update(
      (ids) => new Set(hidden ? [...ids, id] : [...ids].filter((other) => other !== id)),
    );
    if (hidden) this.notices.mention(() => this.t('leaders.done', { name: isolated(name) }));
  }
}
