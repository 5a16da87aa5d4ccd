import { Clipboard } from '@angular/cdk/clipboard';
import { DIALOG_DATA } from '@angular/cdk/dialog';
import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import { Icon } from '@breakroom/ui';
import { DialogFrame } from '@breakroom/ui/dialog';
import { injectTexts } from './i18n';

/** The text is appended to each address. The site's URL is left out: it may be private. */
const NETWORKS = [
  { name: 'X', address: 'https://x.com/intent/post?text=' },
  { name: 'Threads', address: 'https://www.threads.net/intent/post?text=' },
  { name: 'Bluesky', address: 'https://bsky.app/intent/compose?text=' },
];

export interface Shared {
  readonly text: string;
  readonly url: string;
}

@Component({
  selector: 'br-share-dialog',
  imports: [DialogFrame, Icon],
  templateUrl: './share-dialog.html',
  styleUrl: './share-dialog.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ShareDialog {
  private readonly clipboard = inject(Clipboard);
  private readonly shared = inject<Shared>(DIALOG_DATA);

  protected readonly t = injectTexts();
  protected readonly text = this.shared.text;
  protected readonly url = this.shared.url;
  protected readonly hasShareSheet = 'share' in navigator;
  protected readonly copyState = signal<'copy' | 'copied' | 'notCopied'>('copy');
  protected readonly links = NETWORKS.map(({ name, address }) => ({
    name,
    href: address + encodeURIComponent(this.text),
  }));

  protected openShareSheet(): void {
    navigator.share({ text: this.text, url: this.url }).catch((error: unknown) => {
      // A host page can forbid the sheet. Closing it is an error too, and is ignored.
      if ((error as Error).name !== 'AbortError') this.copy();
    });
  }

  /** The CDK's clipboard works on plain http, where `navigator.clipboard` is missing. */
  protected copy(): void {
    const gap = this.text.includes('\n') ? '\n' : ' ';
    this.copyState.set(this.clipboard.copy(this.text + gap + this.url) ? 'copied' : 'notCopied');
  }
}
