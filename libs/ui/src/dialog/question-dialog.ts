import { DIALOG_DATA, DialogRef } from '@angular/cdk/dialog';
import { ChangeDetectionStrategy, Component, Injector, inject } from '@angular/core';
import { injectTexts } from '../i18n';
import { DialogFrame } from './dialog-frame';
import { openDialog } from './open-dialog';

interface Question<Answer extends string> {
  readonly heading: string;
  readonly lines: readonly string[];
  /** The least destructive choice comes first. */
  readonly answers: readonly {
    readonly id: Answer;
    readonly label: string;
    readonly isFinal?: boolean;
  }[];
}

/** Asks before something that is hard to undo. Cancel comes first, so that it has the focus. */
@Component({
  selector: 'br-question-dialog',
  imports: [DialogFrame],
  template: `
    <br-dialog-frame [heading]="question.heading">
      @for (line of question.lines; track $index) {
        <p>{{ line }}</p>
      }
      <button type="button" class="button" (click)="dialog.close()">{{ t('cancel') }}</button>
      @for (answer of question.answers; track answer.id) {
        <button
          type="button"
          class="button"
          [class]="answer.isFinal ? 'danger' : 'primary'"
          (click)="dialog.close(answer.id)"
        >
          {{ answer.label }}
        </button>
      }
    </br-dialog-frame>
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
class QuestionDialog {
  protected readonly t = injectTexts();
  protected readonly dialog = inject<DialogRef<string>>(DialogRef);
  protected readonly question = inject<Question<string>>(DIALOG_DATA);
}

export function injectAsk(): <Answer extends string>(
  question: Question<Answer>,
) => Promise<Answer | undefined> {
  const injector = inject(Injector);
  return (question) => openDialog(injector, QuestionDialog, question);
}
