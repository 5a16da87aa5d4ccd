import { Clipboard } from '@angular/cdk/clipboard';
import {
  ChangeDetectionStrategy,
  Component,
  DOCUMENT,
  computed,
  inject,
  linkedSignal,
} from '@angular/core';
import { Icon } from '@breakroom/ui';
import { Drafts } from './drafts';
import { injectEditorTexts } from './i18n';
import { stageCodeOf } from './stage-link';

/** Gives the link to the open draft, once its maker has cleared it. */
@Component({
  selector: 'br-share-link',
  imports: [Icon],
  template: `
    <button
      type="button"
      class="button"
      [class.primary]="url()"
      aria-describedby="share-note"
      [attr.aria-disabled]="!url()"
      (click)="share()"
    >
      <br-icon name="share" />{{ t('share') }}
    </button>
    @if (copyState()) {
      <input
        #link
        class="text-field"
        readonly
        [attr.aria-label]="t('link')"
        [value]="url()"
        (focus)="link.select()"
      />
    }
    <p id="share-note" class="muted" role="status" translate="no">{{ note() }}</p>
  `,
  styles: `
    :host {
      display: grid;
      gap: 0.4rem;
    }
    p {
      font-size: 0.8125rem;
      text-align: center;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ShareLink {
  private readonly drafts = inject(Drafts);
  private readonly clipboard = inject(Clipboard);
  private readonly base = inject(DOCUMENT).baseURI;

  protected readonly t = injectEditorTexts();
  protected readonly url = computed(() => {
    const { title, wall } = this.drafts.current();
    const score = this.drafts.scoreToBeat();
    if (score === undefined) return '';
    return new URL(
      `brick-rush/editor?stage=${stageCodeOf({ title: title.trim(), wall, score })}`,
      this.base,
    ).href;
  });
  /** A change to the stage puts the old link away. */
  protected readonly copyState = linkedSignal<string, 'copied' | 'notCopied' | undefined>({
    source: this.url,
    computation: () => undefined,
  });
  protected readonly note = computed(() => {
    const score = this.drafts.scoreToBeat();
    return score === undefined
      ? this.t('clearFirst')
      : this.t(this.copyState() ?? 'toBeat', { score });
  });

  protected share(): void {
    if (this.url()) this.copyState.set(this.clipboard.copy(this.url()) ? 'copied' : 'notCopied');
  }
}
