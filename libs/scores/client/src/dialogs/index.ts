import type { Injector } from '@angular/core';
import type { Run } from '@breakroom/engine';
import { openDialog } from '@breakroom/ui/dialog';
import { Outbox } from '../outbox';
import { PostDialog } from './post-dialog';
import { RestartDialog, type RestartChoice } from './restart-dialog';
import { ShareDialog } from './share-dialog';
import { TopDialog } from './top-dialog';

export function post(injector: Injector, run: Run): Promise<unknown> {
  return openDialog(injector, PostDialog, run);
}

export function showTop(injector: Injector, game: string): Promise<unknown> {
  return openDialog(injector, TopDialog, game);
}

export function share(injector: Injector, text: string): Promise<unknown> {
  return openDialog(injector, ShareDialog, text);
}

export async function confirmRestart(injector: Injector, run: Run): Promise<boolean> {
  const choice = await openDialog<RestartChoice>(injector, RestartDialog, run);
  if (choice !== 'post-first') return choice === 'restart';

  await post(injector, run);
  // Someone who meant to post and could not, or backed out, keeps the game.
  return injector.get(Outbox).statusOf(run) !== 'unposted';
}
