import { DOCUMENT, runInInjectionContext, type Injector } from '@angular/core';
import { addressOf, type Entry } from '@breakroom/contract';
import { isDaily, type Board } from '@breakroom/engine';
import { ARCADE_GAMES, type PlayedRun } from '@breakroom/runs';
import { Notices } from '@breakroom/ui';
import { openDialog } from '@breakroom/ui/dialog';
import { firstValueFrom } from 'rxjs';
import { AutoPost } from '../auto-post';
import { Outbox } from '../outbox';
import { dailyResult } from './daily-result';
import { GiveUpDialog, type GiveUpChoice, type GiveUpQuestion } from './give-up-dialog';
import { injectTexts } from './i18n';
import { PostDialog, type SharedEntry } from './post-dialog';
import { ShareDialog, type Shared } from './share-dialog';
import { TopDialog } from './top-dialog';

export async function post(injector: Injector, run: PlayedRun): Promise<void> {
  // The outbox holds the score from here on, so nothing need wait for the server.
  if (injector.get(AutoPost).post(run)) return;
  const shared = await openDialog<SharedEntry>(injector, PostDialog, run);
  if (shared) await shareEntry(injector, shared.entry, shared.page);
}

export function showTop(injector: Injector, board: Board): Promise<unknown> {
  return openDialog(injector, TopDialog, board);
}

export function shareRun(injector: Injector, text: string, run: PlayedRun): Promise<unknown> {
  const id = injector.get(Outbox).entryIdOf(run);
  return share(injector, text, id ? `replay/${id}` : addressOf(run, 'play'));
}

export function shareEntry(
  injector: Injector,
  entry: Entry,
  page: SharedEntry['page'] = 'replay',
): Promise<unknown> {
  const { id, game, name, score } = entry;
  const t = runInInjectionContext(injector, injectTexts);
  const mode = injector.get(ARCADE_GAMES).find((known) => known.id === game);
  const key = page === 'race' ? 'share.race' : isDaily(entry) ? 'share.dailyEntry' : 'share.entry';
  return share(injector, t(key, { name, score, game: mode?.title() ?? game }), `${page}/${id}`);
}

export async function shareDay(
  injector: Injector,
  day: string,
  games: readonly string[],
  path: string,
): Promise<void> {
  const text$ = runInInjectionContext(injector, () => dailyResult(day, games));
  const text = await firstValueFrom(text$).catch(() => undefined);
  const t = runInInjectionContext(injector, injectTexts);
  if (text === undefined) injector.get(Notices).mention(() => t('result.unavailable'));
  else await share(injector, text, path);
}

export function share(injector: Injector, text: string, path: string): Promise<unknown> {
  const shared: Shared = { text, url: new URL(path, injector.get(DOCUMENT).baseURI).href };
  return openDialog(injector, ShareDialog, shared);
}

export async function confirmGivingUp(
  injector: Injector,
  question: GiveUpQuestion,
): Promise<boolean> {
  const choice = await openDialog<GiveUpChoice>(injector, GiveUpDialog, question);
  if (choice !== 'post-first') return choice === 'give-up';

  await post(injector, question.run);
  // Someone who meant to post and could not, or backed out, keeps the game.
  return injector.get(Outbox).statusOf(question.run) !== 'unposted';
}
