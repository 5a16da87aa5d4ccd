import type { Injector } from '@angular/core';
import type { Run } from '@breakroom/engine';
import { openDialog } from '@breakroom/ui/dialog';
import { Outbox } from '../outbox';
import { GiveUpDialog, type GiveUpChoice, type GiveUpQuestion } from './give-up-dialog';
import { PostDialog } from './post-dialog';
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
