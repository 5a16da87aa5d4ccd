import {
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  computed,
  inject,
  input,
  viewChild,
} from '@angular/core';
import type { ScarfId } from '@breakroom/finger-wag/rules';
import { ART, POSES, type Character, type Pose } from '../art';
import type { CreatureElements } from '../effects/scene';

/** Every pose is in the page from the start, so that a change of pose never waits for a file. */
@Component({
  selector: 'br-creature',
  template: `
    <div #body class="body">
      <div class="breathing" [class.still]="pose() === 'faint'">
        @for (other of poses(); track other) {
          <img
            alt=""
            [src]="art.creature(character(), other)"
            [hidden]="other !== (pose() ?? 'idle')"
          />
          @if (scarf(); as fabric) {
            <img
              class="scarf"
              alt=""
              [src]="art.scarf(fabric)"
              [style.--shape]="shapeOfScarf(other)"
              [class.off]="other !== (pose() ?? 'idle')"
            />
          }
        }
        <div #hand class="hand" [hidden]="pose() === 'faint'">
          <div class="swaying">
            <i class="tell" [class.on]="hasTell()"></i>
            <img alt="" [src]="art.creature(character(), 'hand')" />
          </div>
        </div>
      </div>
    </div>
    <i class="dome" [class.on]="isShielded()"></i>
  `,
  styleUrl: './creature.css',
  host: {
    '[class]': "character() === 'player' ? 'player' : 'cpu'",
    '[class.poisoned]': 'isPoisoned()',
  },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Creature {
  readonly character = input.required<Character>();
  readonly scarf = input<ScarfId>();
  /** Without one it only stands there, and loads no other picture. */
  readonly pose = input<Pose>();
  readonly hasTell = input(false);
  readonly isShielded = input(false);
  readonly isPoisoned = input(false);

  private readonly spot = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly body = viewChild.required<ElementRef<HTMLElement>>('body');
  private readonly hand = viewChild.required<ElementRef<HTMLElement>>('hand');

  protected readonly art = ART;
  protected readonly poses = computed(() => (this.pose() ? POSES : (['idle'] as const)));

  elements(): CreatureElements {
    return { spot: this.spot, body: this.body().nativeElement, hand: this.hand().nativeElement };
  }

  protected shapeOfScarf(pose: Pose): string {
    return `url(${ART.creature('player', `${pose}-scarf`)})`;
  }
}
