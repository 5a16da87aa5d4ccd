import {
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  inject,
  input,
  viewChild,
} from '@angular/core';
import type { Side } from '@breakroom/finger-wag/rules';
import { ART, POSES, type Pose } from '../art';
import type { CreatureElements } from '../effects/scene';

/** Every pose is in the page from the start, so that a change of pose never waits for a file. */
@Component({
  selector: 'br-creature',
  template: `
    <div #body class="body">
      <div class="breathing" [class.still]="pose() === 'faint'">
        @for (other of poses; track other) {
          <img alt="" [src]="art.creature(side(), other)" [hidden]="other !== pose()" />
        }
        <div #hand class="hand" [hidden]="pose() === 'faint'">
          <div class="swaying">
            <i class="tell" [class.on]="hasTell()"></i>
            <img alt="" [src]="art.creature(side(), 'hand')" />
          </div>
        </div>
      </div>
    </div>
    <i class="dome" [class.on]="isShielded()"></i>
  `,
  styleUrl: './creature.css',
  host: { '[class]': 'side()', '[class.poisoned]': 'isPoisoned()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Creature {
  readonly side = input.required<Side>();
  readonly pose = input<Pose>('idle');
  readonly hasTell = input(false);
  readonly isShielded = input(false);
  readonly isPoisoned = input(false);

  private readonly spot = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly body = viewChild.required<ElementRef<HTMLElement>>('body');
  private readonly hand = viewChild.required<ElementRef<HTMLElement>>('hand');

  protected readonly art = ART;
  protected readonly poses = POSES;

  elements(): CreatureElements {
    return { spot: this.spot, body: this.body().nativeElement, hand: this.hand().nativeElement };
  }
}
