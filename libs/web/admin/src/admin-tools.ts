import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import { readSite } from '@breakroom/web/site';
import { AdminApi } from './admin-api';
import { AuditLogView } from './audit-log';
import { ChatPosts } from './chat-posts';
import { EntryBrowser } from './entry-browser';
import { FileTools } from './file-tools';
import { injectTexts } from './i18n';
import { Overview } from './overview';
import { PlayerList } from './player-list';
import { TournamentList } from './tournament-list';

const TOOLS = ['overview', 'players', 'entries', 'tournaments', 'chat', 'files', 'audit'] as const;

@Component({
  selector: 'br-admin-tools',
  imports: [AuditLogView, ChatPosts, EntryBrowser, FileTools, Overview, PlayerList, TournamentList],
  templateUrl: './admin-tools.html',
  styleUrl: './admin.css',
  styles:
    ':host { display: contents } .switch { flex-wrap: wrap } .switch .icon-button { padding-inline: 0.2rem; font-size: 0.8125rem }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class AdminTools {
  private readonly admin = inject(AdminApi);

  protected readonly t = injectTexts();
  protected readonly tools = TOOLS;
  protected readonly timeZone = readSite().timeZone;
  protected readonly shown = signal<(typeof TOOLS)[number]>('overview');
  protected readonly search = signal('');

  protected show(tool: (typeof TOOLS)[number]): void {
    this.admin.trouble.set(undefined);
    this.shown.set(tool);
  }
}
