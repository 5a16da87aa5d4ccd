import { DialogRef } from '@angular/cdk/dialog';
import { ChangeDetectionStrategy, Component, inject, input, signal } from '@angular/core';
import { prefersReducedMotion } from '@breakroom/browser';
import { DialogFrame } from '@breakroom/ui/dialog';
import { DIALOG_LEAVE_MS, spring } from '../motion';

/** This game's dialog frame, which animates in and out. */
@Component({
  selector: 'br-spring-dialog',
  imports: [DialogFrame],
  template: `
    <div [@.disabled]="isCalm" [@spring]="isOpen()">
      <br-dialog-frame [heading]="heading()"><ng-content /></br-dialog-frame>
    </div>
  `,
  styles: `
    br-dialog-frame {
      --dialog-width: 30rem;
      animation: none;
    }
  `,
  animations: [spring],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SpringDialog {
  readonly heading = input.required<string>();
  /** False keeps it open. */
  readonly mayClose = input<() => boolean>(() => true);

  protected readonly isCalm = prefersReducedMotion();
  protected readonly isOpen = signal(true);

  constructor() {
    const dialog = inject(DialogRef);
    // The CDK removes a dialog the moment that it closes, so hold each close back for the animation.
    dialog.config.closePredicate = (result) => {
      if (!this.isOpen() || !this.mayClose()()) return false;
      if (this.isCalm) return true;
      this.isOpen.set(false);
      setTimeout(() => {
        dialog.config.closePredicate = undefined;
        dialog.close(result);
      }, DIALOG_LEAVE_MS);
      return false;
    };
  }
}
