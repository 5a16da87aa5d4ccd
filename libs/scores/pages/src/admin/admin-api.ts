import { Injectable, inject, signal } from '@angular/core';
import { ScoresApi } from '@breakroom/scores/client';
import type { Problem } from '@breakroom/contract';

/** The download has its own hold on the file well before this. */
const DOWNLOAD_START_MS = 60_000;

export interface AdminRequest {
  readonly query?: Parameters<ScoresApi['urlOf']>[1];
  /** Sent as JSON, unless it is a file. */
  readonly body?: object;
}

/** `detail` is the server's own account, where it gave one. */
export type AdminTrouble =
  | { readonly kind: 'wrongToken' | 'failed' }
  | { readonly kind: 'refused'; readonly detail: string };

/**
 * The admin routes. The token lives only in this object, and so goes when its page does. A request
 * that fails gives undefined, and says why in `trouble`.
 */
@Injectable()
export class AdminApi {
  private readonly api = inject(ScoresApi);
  private token = '';

  readonly isUnlocked = signal(false);
  readonly trouble = signal<AdminTrouble | undefined>(undefined);

  async unlock(token: string): Promise<void> {
    // A header can hold nothing else, and so neither can the token.
    this.token = /^[ -~]*$/.test(token) ? token : '';
    this.trouble.set(undefined);
    this.isUnlocked.set((await this.request('GET', 'admin')) !== undefined);
  }

  /** For an administrator whom sign-on is enough for. Anyone else is asked for the token. */
  async unlockBySignIn(): Promise<void> {
    const response = await fetch(this.api.urlOf('admin'), { redirect: 'manual' }).catch(
      () => undefined,
    );
    if (response?.ok) this.isUnlocked.set(true);
    await response?.blob();
  }

  /** Leaves an earlier failure on screen, so that a reload after it does not hide it. */
  async read<Reply>(path: string, query?: AdminRequest['query']): Promise<Reply | undefined> {
    return parse(await this.request('GET', path, { query }));
  }

  /** An answer with no body gives an empty object. */
  async send<Reply = object>(
    method: string,
    path: string,
    request?: AdminRequest,
  ): Promise<Reply | undefined> {
    this.trouble.set(undefined);
    return parse(await this.request(method, path, request));
  }

  async download(name: string, path: string, query?: AdminRequest['query']): Promise<void> {
    this.trouble.set(undefined);
    const file = await this.request('GET', path, { query });
    if (!file) return;
    const href = URL.createObjectURL(file);
    Object.assign(document.createElement('a'), { href, download: name }).click();
    setTimeout(() => {
      URL.revokeObjectURL(href);
    }, DOWNLOAD_START_MS);
  }

  private async request(
    method: string,
    path: string,
    { query, body }: AdminRequest = {},
  ): Promise<Blob | undefined> {
    const file =
      !body || body instanceof Blob
        ? body
        : new Blob([JSON.stringify(body)], { type: 'application/json' });
    try {
      const response = await fetch(this.api.urlOf(path, query), {
        method,
        headers: { 'X-Admin-Token': this.token },
        body: file,
        redirect: 'manual',
      });
      if (response.ok) return await response.blob();
      if (response.status === 401) this.isUnlocked.set(false);
      const { detail } = (await response.json()) as Problem;
      this.trouble.set(
        response.status === 401 ? { kind: 'wrongToken' } : { kind: 'refused', detail },
      );
    } catch {
      this.trouble.set({ kind: 'failed' });
    }
    return undefined;
  }
}

async function parse<Reply>(body: Blob | undefined): Promise<Reply | undefined> {
  return body && ((body.size > 0 ? JSON.parse(await body.text()) : {}) as Reply);
}
