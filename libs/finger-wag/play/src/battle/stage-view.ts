import {
  ChangeDetectionStrategy,
  Component,
  computed,
  input,
  viewChild,
  type ElementRef,
} from '@angular/core';
import type { BattleEvent, BattleView, Side } from '@breakroom/finger-wag/rules';
import { ART, type Pose } from '../art';
import { Creature } from '../components/creature';
import type { StageElements } from '../effects/scene';
import { injectTexts } from '../i18n';
import { FighterPlate } from './fighter-plate';
import { floaterOf } from './narration';

@Component({
  selector: 'br-stage',
  imports: [Creature, FighterPlate],
  templateUrl: './stage-view.html',
  styleUrl: './stage-view.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class StageView {
  readonly view = input.required<BattleView>();
  /** The event being animated, and whether its impact has come. */
  readonly event = input<BattleEvent>();
  readonly hasLanded = input(false);
  readonly caption = input('');

  private readonly t = injectTexts();
  private readonly world = viewChild.required<ElementRef<HTMLElement>>('world');
  private readonly veil = viewChild.required<ElementRef<HTMLElement>>('veil');
  private readonly canvas = viewChild.required<ElementRef<HTMLCanvasElement>>('canvas');
  private readonly player = viewChild.required<Creature>('player');
  private readonly cpu = viewChild.required<Creature>('cpu');

  protected readonly art = ART;
  /** A shield drops as its bearer's next turn begins, and not only when that turn's move lands. */
  protected readonly shown = computed((): BattleView => {
    const [view, event] = [this.view(), this.event()];
    if (!event || this.hasLanded() || !['move', 'deal', 'recharge'].includes(event.type))
      return view;
    return { ...view, [event.side]: { ...view[event.side], isShielded: false } };
  });
  /** A tell is about the CPU's next move, and would mislead while the current one plays. */
  protected readonly hasTell = computed(() => {
    const { hasTell, player, cpu } = this.view();
    return (
      hasTell &&
      player.hp > 0 &&
      cpu.hp > 0 &&
      this.event()?.side !== 'cpu' &&
      this.event()?.type !== 'toss'
    );
  });
  protected readonly floater = computed(() => {
    const event = this.event();
    return event && this.hasLanded() ? floaterOf(event, this.t) : undefined;
  });

  elements(): StageElements {
    return {
      world: this.world().nativeElement,
      veil: this.veil().nativeElement,
      canvas: this.canvas().nativeElement,
      player: this.player().elements(),
      cpu: this.cpu().elements(),
    };
  }

  protected poseOf(side: Side): Pose {
    const floater = this.floater();
    const event = this.event();
    if (floater?.side === side && ['damage', 'poison'].includes(floater.tone)) return 'hurt';
    if (this.view()[side].hp === 0) return 'faint';
    return event?.side === side && ['deal', 'move', 'win'].includes(event.type) ? 'wag' : 'idle';
  }
}
