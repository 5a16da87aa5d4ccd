import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  untracked,
} from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { ActivatedRoute, Router, RouterLink } from '@angular/router';
import { isWeeklyCup, type PlayerDetails } from '@breakroom/contract';
import { ARCADE_GAMES, injectGameSummary } from '@breakroom/runs';
import { Icon, injectFormats, isolated } from '@breakroom/ui';
import { ApiClient } from '@breakroom/web/api';
import { injectRefreshedView } from '@breakroom/web/api/refreshed-view';
import { RetryAction } from '@breakroom/web/api/retry';
import { Identity } from '@breakroom/web/players';
import { Emblem } from '@breakroom/web/players/names';
import { from, of } from 'rxjs';
import { injectTexts } from './i18n';
import { followKeyLinks } from './key-link';
import { OwnSettings } from './own-settings';
import { RankChart } from './rank-chart';

/** A player's results. `/me` leads to one's own, which also has the settings. */
@Component({
  selector: 'br-player-page',
  imports: [Emblem, Icon, OwnSettings, RankChart, RetryAction, RouterLink],
  templateUrl: './player-page.html',
  styleUrls: ['../../../ui/src/page.css', './profile.css'],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PlayerPage {
  private readonly api = inject(ApiClient);
  private readonly route = inject(ActivatedRoute);
  private readonly address = toSignal(this.route.paramMap, { requireSync: true });
  private readonly modes = inject(ARCADE_GAMES).map((game) => ({
    game,
    summary: injectGameSummary(game.id),
  }));

  protected readonly isWeeklyCup = isWeeklyCup;
  protected readonly t = injectTexts();
  protected readonly formats = injectFormats();
  protected readonly isolated = isolated;
  protected readonly identity = inject(Identity);
  /** Undefined at `/me`. */
  protected readonly id = computed(() => this.address().get('id') ?? undefined);
  protected readonly isOwn = computed(() =>
    [undefined, this.identity.profile()?.id].includes(this.id()),
  );

  private readonly reading = injectRefreshedView(
    () => ({ id: this.id(), profile: this.identity.profile() }),
    ({ id }) =>
      id
        ? this.api.read<PlayerDetails>(`players/${encodeURIComponent(id)}`)
        : of('loading' as const),
  );
  protected readonly view = this.reading.view;
  protected readonly retries = this.reading.retries;

  /** One's own best is the browser's, as on every other screen, and may not have been posted. */
  protected readonly bests = computed(() => {
    const view = this.view();
    return this.modes.flatMap(({ game, summary }) => {
      const entry =
        typeof view === 'string'
          ? undefined
          : view.bests.find((best) => best.game === game.id)?.entry;
      const score = Math.max(entry?.score ?? 0, this.isOwn() ? summary().best : 0);
      return score > 0 ? { game, score, entry: entry?.score === score ? entry : undefined } : [];
    });
  });

  constructor() {
    const router = inject(Router);
    const isLinking = followKeyLinks(this.route);
    const isKnown = toSignal(from(this.identity.whenKnown().then(() => true)));
    let lastOwnId = this.identity.profile()?.id;
    effect(() => {
      const [id, ownId] = [this.id(), this.identity.profile()?.id];
      // The saved profile that led here may turn out to be out of date.
      const isNoLongerOwn = id !== undefined && id === lastOwnId && id !== ownId;
      lastOwnId = ownId;
      if (isLinking() || this.identity.hasChanged()) return;
      const path = isNoLongerOwn ? '/me' : !id && isKnown() && ownId && `/players/${ownId}`;
      if (path) untracked(() => void router.navigateByUrl(path, { replaceUrl: true }));
    });
  }
}
