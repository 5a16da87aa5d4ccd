import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import type { ChatStatus } from '@breakroom/contract';
import { AdminApi } from './admin-api';
import { injectAdminWords } from './admin-words';
import { injectTexts } from './i18n';

@Component({
  selector: 'br-chat-posts',
  templateUrl: './chat-posts.html',
  styleUrl: './admin.css',
  styles: `
    blockquote {
      margin: 0;
      padding: 0.75rem;
      border-left: 4px solid var(--accent);
      border-radius: 0.5rem;
      background: var(--sunken);
      overflow-wrap: anywhere;
      white-space: pre-line;
    }
  `,
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ChatPosts {
  private readonly admin = inject(AdminApi);

  protected readonly t = injectTexts();
  protected readonly words = injectAdminWords();
  protected readonly status = signal<ChatStatus | undefined>(undefined);
  protected readonly isSending = signal(false);

  constructor() {
    void this.load();
  }

  protected async sendTest(): Promise<void> {
    if (this.isSending()) return;
    this.isSending.set(true);
    await this.admin.send('POST', 'admin/webhook/test');
    await this.load();
    this.isSending.set(false);
  }

  private async load(): Promise<void> {
    this.status.set((await this.admin.read<ChatStatus>('admin/webhook')) ?? this.status());
  }
}
