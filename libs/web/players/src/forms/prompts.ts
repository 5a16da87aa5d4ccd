import { DialogRef } from '@angular/cdk/dialog';
import {
  ChangeDetectionStrategy,
  Component,
  Injector,
  effect,
  inject,
  untracked,
} from '@angular/core';
import { Notices, isolated } from '@breakroom/ui';
import { DialogFrame, openDialog } from '@breakroom/ui/dialog';
import { Router } from '@angular/router';
import { Identity } from '../identity';
import { injectTexts } from './i18n';
import { Joining } from './joining';
import { NameQuestion } from './name-question';

@Component({
  selector: 'br-name-dialog',
  imports: [DialogFrame, NameQuestion],
  template: `<br-dialog-frame [heading]="t('question.title')"
    ><br-name-question
  /></br-dialog-frame>`,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
class NameDialog {
  protected readonly t = injectTexts();

  constructor() {
    const [identity, dialog] = [inject(Identity), inject(DialogRef)];
    effect(() => {
      if (!identity.needsName()) dialog.close();
    });
  }
}

/** Tells the player, in notices that stop no game, what they have to settle. Needs an injection context. */
export function promptPlayer(): void {
  const [identity, notices, injector, router, t] = [
    inject(Identity),
    inject(Notices),
    inject(Injector),
    inject(Router),
    injectTexts(),
  ];
  const { offer } = inject(Joining);

  effect((onCleanup) => {
    if (!identity.needsName()) return;
    const text = (): string => t('prompt.name', { name: isolated(identity.name() ?? '') });
    const notice = untracked(() =>
      notices.warn(text, {
        text: () => t('prompt.settle'),
        run: () => void openDialog(injector, NameDialog),
      }),
    );
    onCleanup(() => {
      notices.dismiss(notice);
    });
  });

  effect((onCleanup) => {
    const name = offer();
    if (!name) return;
    const text = (): string => t('prompt.join', { name: isolated(name) });
    const look = { text: () => t('prompt.look'), run: () => void router.navigateByUrl('/me') };
    const notice = untracked(() => notices.warn(text, look));
    onCleanup(() => {
      notices.dismiss(notice);
    });
  });
}
