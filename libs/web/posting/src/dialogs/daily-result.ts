import { inject } from '@angular/core';
import { MEDALS, type Entry, type Streak } from '@breakroom/contract';
import { dailyBoard } from '@breakroom/engine';
import { ARCADE_GAMES } from '@breakroom/runs';
import { injectFormats } from '@breakroom/ui';
import { ApiClient } from '@breakroom/web/api';
import { Identity } from '@breakroom/web/players';
import { catchError, forkJoin, map, of, type Observable } from 'rxjs';
import { injectTexts } from './i18n';

const SQUARES = 5;

/**
 * The player's day as a few lines for a chat: for each game the score, the rank, and squares for
 * the share of the best score. It says nothing of how they played. Needs an injection context.
 */
export function dailyResult(day: string, games: readonly string[]): Observable<string> {
  const api = inject(ApiClient);
  const query = inject(Identity).ownQuery();
  const t = injectTexts();
  const formats = injectFormats();
  const modes = inject(ARCADE_GAMES).filter(({ id }) => games.includes(id));

  const describe = (own: Entry, best: number): string => {
    const filled = Math.max(1, Math.floor((SQUARES * own.score) / best));
    const bar = '🟧'.repeat(filled) + '⬜'.repeat(SQUARES - filled);
    const rank = MEDALS[own.rank - 1] ?? t('result.rank', { rank: own.rank });
    return `${bar} ${formats.number(own.score)} ${rank}`;
  };
  const lines = modes.map(({ id, title }) =>
    api
      .readPlace(dailyBoard(id, day), query)
      .pipe(
        map(
          ({ own, leader }) =>
            own && `${describe(own, Math.max(own.score, leader?.score ?? 1))} ${title()}`,
        ),
      ),
  );
  const streak$ = api.read<Streak>('streak', query).pipe(
    map(({ days }) => days > 1 && t('result.streak', { days })),
    catchError(() => of(false)),
  );
  const heading = t('result.heading', { day: formats.day(day) });
  return forkJoin([...lines, streak$]).pipe(
    map((rest) => [heading, ...rest].filter(Boolean).join('\n')),
  );
}
