import { NgComponentOutlet } from '@angular/common';
import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { injectLazyComponent, injectOutletInjector } from '@breakroom/ui';
import { SHOWN_RUN, ShownRuns } from '@breakroom/web/posting';

/** Room for the chase above a game. It is there from the start, so that the game never jumps. */
@Component({
  selector: 'br-chase-slot',
  imports: [NgComponentOutlet],
  template: `
    @if (injector(); as forRun) {
      <ng-container *ngComponentOutlet="line(); injector: forRun" />
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ChaseSlot {
  protected readonly line = injectLazyComponent(
    async () => (await import('@breakroom/web/chase')).ChaseLine,
  );
  protected readonly injector = injectOutletInjector(SHOWN_RUN, inject(ShownRuns).current);
}
