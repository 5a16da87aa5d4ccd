import { Location, NgComponentOutlet } from '@angular/common';
import { ChangeDetectionStrategy, Component, computed, inject, untracked } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { ActivatedRoute, Router, RouterLink } from '@angular/router';
import { injectOutletInjector } from '@breakroom/ui';
import { Drafts } from './drafts';
import { injectEditorTexts } from './i18n';
import { EMPTY_WALL, type Stage } from './stage';
import { StageEditor } from './stage-editor';
import { STAGE_TO_PLAY, StageGame, type StageToPlay } from './stage-game';
import { readStageCode } from './stage-link';

const EDITOR = '/brick-rush/editor';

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
  private readonly location = inject(Location);
  private readonly query = toSignal(inject(ActivatedRoute).queryParamMap, { requireSync: true });
  /** Where a link of release 2 has its stage. */
  private readonly fragment = toSignal(inject(ActivatedRoute).fragment);
  private readonly code = computed(() => this.query().get('stage') ?? this.fragment());
  private readonly isTrial = computed(() => this.query().has('trial'));
  private isEditorBehind = false;
  private readonly link = computed(() => {
    const code = this.code();
    return code ? readStageCode(code) : undefined;
  });
  private readonly playing = computed((): StageToPlay | undefined => {
    const link = this.link();
    if (typeof link === 'object') return { ...link, edit: this.editCopyOf.bind(this, link) };
    const { title, wall } = untracked(this.drafts.current);
    if (!this.isTrial() || wall === EMPTY_WALL) return undefined;
    return { title, wall, edit: this.endTrial.bind(this) };
  });

  protected readonly t = injectEditorTexts();
  protected readonly stageGame = StageGame;
  protected readonly fault = computed(() => {
    const link = this.link();
    return typeof link === 'string' ? link : undefined;
  });
  /** A new injector makes a new game. */
  protected readonly gameInjector = injectOutletInjector(STAGE_TO_PLAY, this.playing);

  constructor() {
    // A reload may have opened another draft than the one that was being tried.
    if (this.isTrial()) this.endTrial();
  }

  /** A trial has an address of its own, so that Back returns to the editor. */
  protected tryDraft(): void {
    this.isEditorBehind = true;
    void this.router.navigateByUrl(`${EDITOR}?trial`);
  }

  private endTrial(): void {
    if (this.isEditorBehind) this.location.back();
    else void this.router.navigateByUrl(EDITOR, { replaceUrl: true });
  }

  private editCopyOf(stage: Stage): void {
    this.drafts.openNew(stage);
    void this.router.navigateByUrl(EDITOR);
  }
}
