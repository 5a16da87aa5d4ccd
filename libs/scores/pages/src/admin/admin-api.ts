import { Injectable, inject, signal } from '@angular/core';
import { ScoresApi } from '@breakroom/scores/client';
import type { Entry } from '@breakroom/scores/contract';

/** The download has its own hold on the file well before this. */
const DOWNLOAD_START_MS = 60_000;

/** The admin routes. The token lives only in this object, and so goes when its page does. */
@Injectable()
export class AdminApi {
  private readonly api = inject(ScoresApi);
  private token = '';

  readonly isUnlocked = signal(false);
  readonly trouble = signal<'wrongToken' | 'failed' | undefined>(undefined);

  async unlock(token: string): Promise<void> {
    // A header can hold nothing else, and so neither can the token.
    this.token = /^[ -~]*$/.test(token) ? token : '';
    this.isUnlocked.set((await this.request('GET', this.api.urlOf('admin'))) !== undefined);
  }

  async remove(entry: Entry, scope: 'entry' | 'name'): Promise<boolean> {
    const url =
      scope === 'entry'
        ? this.api.urlOf(`scores/${entry.id}`)
        : this.api.urlOf('scores', { name: entry.name });
    return (await this.request('DELETE', url)) !== undefined;
  }

  async download(format: 'json' | 'csv'): Promise<void> {
    const file = await this.request('GET', this.api.urlOf('export', { format }));
    if (!file) return;
    const href = URL.createObjectURL(file);
    Object.assign(document.createElement('a'), {
      href,
      download: `breakroom-scores.${format}`,
    }).click();
    setTimeout(() => {
      URL.revokeObjectURL(href);
    }, DOWNLOAD_START_MS);
  }

  private async request(method: string, url: string): Promise<Blob | undefined> {
    this.trouble.set(undefined);
    const headers = { 'X-Admin-Token': this.token };
    const response = await fetch(url, { method, headers, redirect: 'manual' }).catch(
      () => undefined,
    );
    const body = response?.ok ? await response.blob().catch(() => undefined) : undefined;
    if (response?.status === 401) this.isUnlocked.set(false);
    if (!body) this.trouble.set(response?.status === 401 ? 'wrongToken' : 'failed');
    return body;
  }
}
