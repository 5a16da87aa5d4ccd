import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  output,
  signal,
} from '@angular/core';
import { RouterLink } from '@angular/router';
import { ITEMS, type Item } from '@breakroom/brick-breaker/rules';
import { Icon } from '@breakroom/ui';
import { injectDevice } from '../controllers/device';
import { Badge } from '../rush/badge';
import { injectRushTexts } from '../rush/i18n';
import { Drafts } from './drafts';
import { injectEditorTexts } from './i18n';
import { PaintGrid } from './paint-grid';
import { ShareLink } from './share-link';
import { EMPTY_WALL, MAX_TITLE_LENGTH, TOOLS, mirrored, paint, type Tool } from './stage';
import { WallPicture } from './wall-picture';

@Component({
  selector: 'br-stage-editor',
  imports: [Badge, Icon, PaintGrid, RouterLink, ShareLink, WallPicture],
  templateUrl: './stage-editor.html',
  styleUrl: './stage-editor.css',
  host: {
    '(document:keydown.control.z)': 'undoByKey($event)',
    '(document:keydown.meta.z)': 'undoByKey($event)',
  },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class StageEditor {
  readonly played = output();

  private readonly names = injectRushTexts();

  protected readonly t = injectEditorTexts();
  protected readonly device = injectDevice();
  protected readonly drafts = inject(Drafts);
  protected readonly emptyWall = EMPTY_WALL;
  protected readonly maxTitleLength = MAX_TITLE_LENGTH;
  protected readonly tool = signal<Tool>('normal');
  protected readonly isMirrored = signal(false);
  protected readonly isEmpty = computed(() => this.drafts.current().wall === EMPTY_WALL);
  protected readonly tools = computed(() =>
    TOOLS.map((id) =>
      isItem(id)
        ? { id, item: id, name: this.names(`${id}.name`), line: this.names(`${id}.line`) }
        : { id, brick: paint('0', 0, id), name: this.t(`tool.${id}`), line: this.t(`line.${id}`) },
    ),
  );
  protected readonly chosen = computed(() => this.tools().find(({ id }) => id === this.tool()));

  /** The list is a menu, and goes back to its own name after each choice. */
  protected choose(list: HTMLSelectElement): void {
    if (list.value === 'new') this.drafts.openNew();
    else this.drafts.open(list.value);
    list.value = '';
  }

  protected toggleMirror(): void {
    this.isMirrored.update((isOn) => !isOn);
    if (this.isMirrored()) this.drafts.setWall(mirrored(this.drafts.current().wall));
  }

  protected play(): void {
    if (!this.isEmpty()) this.played.emit();
  }

  /** In the title, the keys undo typing. */
  protected undoByKey({ target }: Event): void {
    if (!(target instanceof HTMLInputElement)) this.drafts.undo();
  }
}

function isItem(tool: Tool): tool is Item {
  return ITEMS.some((item) => item === tool);
}
