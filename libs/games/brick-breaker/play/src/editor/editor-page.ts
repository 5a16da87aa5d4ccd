import { NgComponentOutlet } from '@angular/common';
import { ChangeDetectionStrategy, Component, computed, inject, linkedSignal } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { ActivatedRoute, Router, RouterLink } from '@angular/router';
import { injectOutletInjector } from '@breakroom/ui';
import { Drafts } from './drafts';
import { injectEditorTexts } from './i18n';
import type { Stage } from './stage';
import { StageEditor } from './stage-editor';
import { STAGE_TO_PLAY, StageGame, type StageToPlay } from './stage-game';
import { readFragment } from './stage-link';

/** The editor, a trial of its draft, or the stage that the address holds. */
@Component({
  selector: 'br-editor-page',
  imports: [NgComponentOutlet, RouterLink, StageEditor],
  providers: [Drafts],
  templateUrl: './editor-page.html',
  styleUrl: './editor-page.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class EditorPage {
  private readonly drafts = inject(Drafts);
  private readonly router = inject(Router);
  private readonly fragment = toSignal(inject(ActivatedRoute).fragment);
  private readonly link = computed(() => {
    const fragment = this.fragment();
    return fragment ? readFragment(fragment) : undefined;
  });
  private readonly playing = linkedSignal((): StageToPlay | undefined => {
    const link = this.link();
    if (typeof link !== 'object') return undefined;
    return {
      ...link,
      edit: () => {
        this.editCopyOf(link);
      },
    };
  });

  protected readonly t = injectEditorTexts();
  protected readonly stageGame = StageGame;
  protected readonly fault = computed(() => {
    const link = this.link();
    return typeof link === 'string' ? link : undefined;
  });
  /** A new injector makes a new game. */
  protected readonly gameInjector = injectOutletInjector(STAGE_TO_PLAY, this.playing);

  protected tryDraft(): void {
    const { title, wall } = this.drafts.current();
    const edit = (): void => {
      this.playing.set(undefined);
    };
    this.playing.set({ title, wall, edit });
  }

  private editCopyOf(stage: Stage): void {
    this.drafts.openNew(stage);
    void this.router.navigateByUrl('/brick-rush/editor');
  }
}
