import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  signal,
  viewChild,
  type ElementRef,
} from '@angular/core';
import { injectRushTexts } from '../rush/i18n';
import { Drafts } from './drafts';
import { injectEditorTexts } from './i18n';
import { COLUMNS, ROWS, cellsOf, mirrorOf, paint, type Tool } from './stage';
import { WallPicture } from './wall-picture';

/** In cells. */
interface Spot {
  readonly x: number;
  readonly y: number;
}

const ARROWS: Readonly<Record<string, Spot>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const KEY_TOOLS: Readonly<Record<string, 'chosen' | 'eraser'>> = {
  ' ': 'chosen',
  Enter: 'chosen',
  Delete: 'eraser',
  Backspace: 'eraser',
};

/** The open draft's wall, painted by mouse, touch or keys. */
@Component({
  selector: 'br-paint-grid',
  imports: [WallPicture],
  templateUrl: './paint-grid.html',
  styleUrl: './paint-grid.css',
  host: { '(document:keydown)': 'takeArrow($event)' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PaintGrid {
  readonly tool = input.required<Tool>();
  readonly isMirrored = input.required<boolean>();

  private readonly grid = viewChild.required<ElementRef<HTMLElement>>('grid');
  private readonly names = injectRushTexts();

  protected readonly t = injectEditorTexts();
  protected readonly drafts = inject(Drafts);
  protected readonly cursor = signal(0);
  protected stroke: { pointerId: number; tool: Tool; at: Spot; wallBefore: string } | undefined;
  protected readonly rows = computed(() => {
    const cells = cellsOf(this.drafts.current().wall).map((cell, index) => {
      const parts = [
        this.t(cell ? `tool.${cell.type}` : 'empty'),
        cell?.item && this.names(`${cell.item}.name`),
      ];
      return { index, name: parts.filter(Boolean).join(', ') };
    });
    return Array.from({ length: ROWS }, () => cells.splice(0, COLUMNS));
  });

  /** The right button erases. */
  protected beginStroke(event: PointerEvent, grid: HTMLElement): void {
    grid.setPointerCapture(event.pointerId);
    this.stroke = {
      pointerId: event.pointerId,
      tool: event.button === 2 ? 'eraser' : this.tool(),
      at: spotOf(event, grid),
      wallBefore: this.drafts.current().wall,
    };
    this.continueStroke(event, grid);
  }

  /** A quick hand skips cells between two events, so the whole line is painted. */
  protected continueStroke(event: PointerEvent, grid: HTMLElement): void {
    const { stroke } = this;
    if (stroke?.pointerId !== event.pointerId) return;
    const [from, to] = [stroke.at, spotOf(event, grid)];
    const steps = Math.max(1, Math.abs(to.x - from.x), Math.abs(to.y - from.y));
    stroke.at = to;
    for (let step = 1; step <= steps; step++) {
      const x = Math.round(from.x + ((to.x - from.x) * step) / steps);
      const y = Math.round(from.y + ((to.y - from.y) * step) / steps);
      const hasPainted = this.drafts.current().wall !== stroke.wallBefore;
      if (this.moveCursor({ x, y })) this.paintAtCursor(stroke.tool, hasPainted);
    }
  }

  /** With Shift held, the arrows paint as they go. */
  protected press(event: KeyboardEvent): void {
    const [arrow, tool] = [ARROWS[event.key], KEY_TOOLS[event.key]];
    if ((!arrow && !tool) || event.ctrlKey || event.altKey || event.metaKey) return;
    event.preventDefault();
    const cursor = this.cursor();
    if (arrow)
      this.moveCursor({
        x: (cursor % COLUMNS) + arrow.x,
        y: Math.floor(cursor / COLUMNS) + arrow.y,
      });
    if (tool ?? event.shiftKey) this.paintAtCursor(tool === 'eraser' ? tool : this.tool(), false);
  }

  /** The arrows come here from anywhere that has no use for them, such as a tool that was just clicked. */
  protected takeArrow(event: KeyboardEvent): void {
    const isUsed =
      event.defaultPrevented ||
      (event.target instanceof Element && event.target.closest('input, select, [role=dialog]'));
    if (isUsed || !(event.key in ARROWS)) return;
    this.grid().nativeElement.focus();
    this.press(event);
  }

  private moveCursor({ x, y }: Spot): boolean {
    const isInside = x >= 0 && x < COLUMNS && y >= 0 && y < ROWS;
    if (isInside) this.cursor.set(y * COLUMNS + x);
    return isInside;
  }

  private paintAtCursor(tool: Tool, continuesStroke: boolean): void {
    const wall = paint(this.drafts.current().wall, this.cursor(), tool);
    this.drafts.setWall(
      this.isMirrored() ? paint(wall, mirrorOf(this.cursor()), tool) : wall,
      continuesStroke,
    );
  }
}

function spotOf({ clientX, clientY }: PointerEvent, grid: HTMLElement): Spot {
  const { left, top, width, height } = grid.getBoundingClientRect();
  return {
    x: Math.floor(((clientX - left) / width) * COLUMNS),
    y: Math.floor(((clientY - top) / height) * ROWS),
  };
}
