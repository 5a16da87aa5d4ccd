import {
  ChangeDetectionStrategy,
  Component,
  Injector,
  computed,
  inject,
  linkedSignal,
} from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { ActivatedRoute, RouterLink } from '@angular/router';
import { THIS_WEEK, addDays, isWeeklyCup, weeklyCupId, type Cup } from '@breakroom/contract';
import { Icon } from '@breakroom/ui';
import { injectRefreshedView } from '@breakroom/web/api/refreshed-view';
import { RetryAction } from '@breakroom/web/api/retry';
import { injectToday } from '@breakroom/web/api/challenges';
import { CompactList, type CompactRow } from '@breakroom/web/boards/compact';
import { Identity } from '@breakroom/web/players';
import { ScoreDialogs } from '@breakroom/web/posting';
import { isCompact, pageSizeFor } from '@breakroom/web/site';
import { Ceremony } from './ceremony';
import { rankedTeams } from './cup-lists';
import { injectCupWords } from './cup-words';
import { injectTexts } from './i18n';
import { OwnDays } from './own-days';
import { injectCupReader, type CupReading } from './read-cup';
import { StandingsTable } from './standings-table';

@Component({
  selector: 'br-cup-page',
  imports: [Ceremony, CompactList, Icon, OwnDays, RetryAction, RouterLink, StandingsTable],
  templateUrl: './cup-page.html',
  styleUrls: ['../../../ui/src/page.css', './cup-page.css'],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CupPage {
  private readonly injector = inject(Injector);
  private readonly read = injectCupReader();
  private readonly address = toSignal(inject(ActivatedRoute).paramMap, { requireSync: true });
  private readonly id = computed(() => this.address().get('id') ?? THIS_WEEK);
  private readonly pageSize = pageSizeFor(
    inject(ActivatedRoute).snapshot.queryParamMap.get('limit'),
  );

  protected readonly isCompact = isCompact();
  protected readonly t = injectTexts();
  protected readonly words = injectCupWords();
  protected readonly rankedTeams = rankedTeams;
  protected readonly today = injectToday();
  protected readonly count = linkedSignal({ source: this.id, computation: () => this.pageSize });

  private readonly identity = inject(Identity);
  private readonly reading = injectRefreshedView(
    () => ({ id: this.id(), count: this.count(), own: this.identity.ownQuery() }),
    ({ id, count }) => this.read(id, count),
  );
  protected readonly view = this.reading.view;
  protected readonly trouble = this.reading.trouble;
  protected readonly retries = this.reading.retries;

  protected share(cup: CupReading): void {
    void this.injector.get(ScoreDialogs).shareText(this.words.summary(cup), `cups/${cup.id}`);
  }

  protected compactRows({ players, own }: CupReading): CompactRow[] {
    return players.map((row) => ({
      ...row,
      score: row.points,
      isOwn: row.playerId === own?.playerId,
    }));
  }

  protected hasMovement({ players }: CupReading): boolean {
    return players.some(({ rank, previousRank = rank }) => previousRank !== rank);
  }

  protected showMore(): void {
    this.count.update((count) => count + this.pageSize);
  }

  /** The id of the weekly cup some weeks on, if it has begun. */
  protected weekAfter(cup: Cup, weeks: number): string | undefined {
    const monday = addDays(cup.from, 7 * weeks);
    return isWeeklyCup(cup) && monday <= (this.today() ?? cup.from)
      ? weeklyCupId(monday)
      : undefined;
  }
}
