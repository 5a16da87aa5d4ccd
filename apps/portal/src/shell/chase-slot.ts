import { NgComponentOutlet } from '@angular/common';
import { ChangeDetectionStrategy, Component, Injector, computed, inject } from '@angular/core';
import { injectLazyComponent } from '@breakroom/ui';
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
  private readonly parent = inject(Injector);
  private readonly runs = inject(ShownRuns);

  protected readonly line = injectLazyComponent(
    async () => (await import('@breakroom/web/chase')).ChaseLine,
  );
  protected readonly injector = computed(() => {
    const useValue = this.runs.current();
    return (
      useValue &&
      Injector.create({ providers: [{ provide: SHOWN_RUN, useValue }], parent: this.parent })
    );
  });
}
