import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { toObservable, toSignal } from '@angular/core/rxjs-interop';
import { addDays, mondayOf, type Activity } from '@breakroom/contract';
import { Preferences, injectFormats } from '@breakroom/ui';
import { switchMap } from 'rxjs';
import { AdminApi } from './admin-api';
import { injectAdminWords } from './admin-words';
import { BarChart } from './bar-chart';
import { injectTexts } from './i18n';

const SPANS_IN_WEEKS = [8, 26, 52] as const;
const MEGABYTE = 2 ** 20;
const GIGABYTE = 2 ** 30;

/** Answers "is anyone playing?" with counts. */
@Component({
  selector: 'br-overview',
  imports: [BarChart],
  templateUrl: './overview.html',
  styleUrls: ['./admin.css', './overview.css'],
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Overview {
  protected readonly admin = inject(AdminApi);
  private readonly language = inject(Preferences).language;
  /** The server's, from its first answer. */
  private today: string | undefined;

  protected readonly t = injectTexts();
  protected readonly words = injectAdminWords();
  protected readonly formats = injectFormats();
  protected readonly spans = SPANS_IN_WEEKS;
  protected readonly span = signal<number>(SPANS_IN_WEEKS[0]);
  protected readonly activity = toSignal(
    toObservable(this.span).pipe(switchMap((weeks) => this.read(weeks))),
  );

  protected readonly charts = computed(() => {
    const { t, formats } = this;
    const { days = [], weeks = [] } = this.activity() ?? {};
    return [
      {
        heading: t('overview.byDay'),
        labels: days.map(({ day }) => formats.day(day)),
        series: [{ name: t('overview.players'), values: days.map(({ players }) => players) }],
      },
      {
        heading: t('overview.byWeek'),
        labels: weeks.map(({ week }) => formats.day(week)),
        series: (['returning', 'new'] as const).map((kind) => ({
          name: t(`overview.${kind}`),
          values: weeks.map((week) => week[kind]),
        })),
      },
    ];
  });
  protected readonly tables = computed(() => {
    const { games = [], teams = [] } = this.activity() ?? {};
    const tables = [
      { kind: 'mode', rows: games.map((row) => ({ ...row, name: this.words.game(row.game) })) },
      { kind: 'team', rows: teams.map((row) => ({ ...row, name: row.team })) },
    ] as const;
    return tables.filter(({ rows }) => rows.length > 0);
  });

  protected size(bytes: number): string {
    const [unit, each] = bytes < GIGABYTE ? ['megabyte', MEGABYTE] : ['gigabyte', GIGABYTE];
    return (bytes / each).toLocaleString(this.language(), {
      style: 'unit',
      unit,
      maximumFractionDigits: 1,
    });
  }

  private async read(weeks: number): Promise<Activity | undefined> {
    const from = this.today && addDays(mondayOf(this.today), -7 * (weeks - 1));
    const activity = await this.admin.read<Activity>('admin/activity', { from });
    this.today ??= activity?.to;
    return activity;
  }
}
