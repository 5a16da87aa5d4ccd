import {
  ChangeDetectionStrategy,
  Component,
  computed,
  input,
  viewChild,
  type ElementRef,
} from '@angular/core';
import type { BattleEvent, BattleView, ScarfId, Side } from '@breakroom/finger-wag/rules';
import { ART, type Pose } from '../art';
import { Creature } from '../components/creature';
import { TraitBadge } from '../components/trait-badge';
import type { StageElements } from '../effects/scene';
import { injectTexts } from '../i18n';
import { FighterPlate } from './fighter-plate';
import { floaterOf, traitsActingIn } from './narration';
import { opensBattle } from './playback';

@Component({
  selector: 'br-stage',
  imports: [Creature, FighterPlate, TraitBadge],
  templateUrl: './stage-view.html',
  styleUrls: ['./stage-view.css', './stage-words.css'],
  host: { '[class.lost]': "winner() === 'cpu'" },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class StageView {
  /** The last event that has landed. */
  readonly latest = input.required<BattleEvent>();
  /** The event being animated, and whether its impact has come. */
  readonly event = input<BattleEvent>();
  readonly hasLanded = input(false);
  readonly caption = input('');
  readonly scarf = input<ScarfId>();

  private readonly view = computed(() => this.latest().view);
  private readonly world = viewChild.required<ElementRef<HTMLElement>>('world');
  private readonly veil = viewChild.required<ElementRef<HTMLElement>>('veil');
  private readonly canvas = viewChild.required<ElementRef<HTMLCanvasElement>>('canvas');
  private readonly player = viewChild.required<Creature>('player');
  private readonly cpu = viewChild.required<Creature>('cpu');

  protected readonly t = injectTexts();
  protected readonly art = ART;
  protected readonly winner = computed(() => {
    const { type, side } = this.latest();
    return type === 'win' || type === 'out-of-turns' ? side : undefined;
  });
  protected readonly acting = computed(() => {
    const event = this.event();
    return event && this.hasLanded() ? traitsActingIn(event) : [];
  });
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
    const event = this.event();
    const isUntimely = event && (event.side === 'cpu' || opensBattle(event));
    return hasTell && player.hp > 0 && cpu.hp > 0 && !isUntimely;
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
