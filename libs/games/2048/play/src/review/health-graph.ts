import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { Judgement } from '@breakroom/2048/hint';
import { healthCurve, pointOf } from './health-curve';
import type { CostlyMove } from './summary';

/** The board's health from the first move to the last. Its parent says in words what it shows. */
@Component({
  selector: 'br-health-graph',
  template: `
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      <polygon [attr.points]="area()" />
      <polyline [attr.points]="line()" />
    </svg>
    @for (pin of pins(); track $index) {
      <span
        aria-hidden="true"
        [style.z-index]="$count - $index"
        [style.left.%]="pin.x"
        [style.top.%]="pin.y"
        >{{ $index + 1 }}</span
      >
    }
  `,
  styleUrl: './health-graph.css',
  host: { translate: 'no' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HealthGraph {
  readonly judgements = input.required<readonly Judgement[]>();
  readonly moveCount = input.required<number>();
  /** Numbered in the order given. */
  readonly marked = input<readonly CostlyMove[]>([]);

  private readonly curve = computed(() => healthCurve(this.judgements(), this.moveCount()));

  protected readonly line = computed(() =>
    this.curve()
      .map(({ x, y }) => `${x},${y}`)
      .join(' '),
  );
  protected readonly area = computed(
    () => `0,100 ${this.line()} ${this.curve().at(-1)?.x ?? 0},100`,
  );
  protected readonly pins = computed(() =>
    this.marked().map((move) => pointOf(move, move.position, this.moveCount())),
  );
}
