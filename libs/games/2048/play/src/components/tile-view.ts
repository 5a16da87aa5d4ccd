import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { placeOf, type Tile } from '../scene';
import { coloursOf } from './palette';

@Component({
  selector: 'br-tile',
  template: `<div
    class="face"
    [class.new]="tile().isNew"
    [class.merging]="tile().isMerging"
    [class.glowing]="isGlowing()"
    [style]="look()"
  >
    {{ tile().value }}
  </div>`,
  styleUrl: './tile-view.css',
  host: { '[style.transform]': 'transform()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TileView {
  readonly tile = input.required<Tile>();
  readonly size = input.required<number>();
  readonly winningTile = input.required<number>();

  private readonly value = computed(() => this.tile().value);

  protected readonly isGlowing = computed(() => this.value() >= this.winningTile());
  protected readonly look = computed(() => {
    const { face, ink } = coloursOf(this.value());
    return { '--face': face, color: ink, '--digits': String(this.value()).length };
  });
  protected readonly transform = computed(() => {
    const { row, column } = placeOf(this.tile().position, this.size());
    return `translate(${(column - 1) * 100}%, ${(row - 1) * 100}%)`;
  });
}
