import { Injectable, inject, signal } from '@angular/core';
import type { Problem } from '@breakroom/contract';
import { ApiClient, type ApiRequest, type Query } from '@breakroom/web/api';
import { firstValueFrom } from 'rxjs';

/** By then the download has begun, and no longer needs the file's URL. */
const DOWNLOAD_START_MS = 60_000;

export type AdminRequest = Pick<ApiRequest, 'query' | 'body'>;

/** `detail` is the server's explanation. */
type AdminTrouble =
  | { readonly kind: 'wrongToken' | 'failed' }
  | { readonly kind: 'refused'; readonly detail: string };

/**
 * The admin routes. The token lives only in this object, and so is forgotten with the page. A request
 * that fails gives undefined, and says why in `trouble`.
 */
@Injectable()
export class AdminApi {
  private readonly api = inject(ApiClient);
  private token = '';

  readonly isUnlocked = signal(false);
  readonly trouble = signal<AdminTrouble | undefined>(undefined);

  async unlock(token: string): Promise<void> {
    // A header holds only printable ASCII, so no other token can be right.
    this.token = /^[ -~]*$/.test(token) ? token : '';
    this.trouble.set(undefined);
    this.isUnlocked.set((await this.request('GET', 'admin')) !== undefined);
  }

  /** Unlocks if sign-on has made the visitor an administrator. Anyone else is asked for the token. */
  async unlockBySignIn(): Promise<void> {
    const reply = await firstValueFrom(this.api.request('admin', {}, readWhole)).catch(() => null);
    if (reply?.response.ok) this.isUnlocked.set(true);
  }

  /** Leaves an earlier failure on screen, so that a reload after it does not hide it. */
  async read<Reply>(path: string, query?: Query): Promise<Reply | undefined> {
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

  async download(name: string, path: string, query?: Query): Promise<void> {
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
    request?: AdminRequest,
  ): Promise<Blob | undefined> {
    const withToken = { ...request, method, headers: { 'X-Admin-Token': this.token } };
    try {
      const { response, body } = await firstValueFrom(this.api.request(path, withToken, readWhole));
      if (response.ok) return body;
      if (response.status === 401) this.isUnlocked.set(false);
      const { detail } = JSON.parse(await body.text()) as Problem;
      this.trouble.set(
        response.status === 401 ? { kind: 'wrongToken' } : { kind: 'refused', detail },
      );
    } catch {
      this.trouble.set({ kind: 'failed' });
    }
    return undefined;
  }
}

async function readWhole(response: Response): Promise<{ response: Response; body: Blob }> {
  return { response, body: await response.blob() };
}

async function parse<Reply>(body: Blob | undefined): Promise<Reply | undefined> {
  return body && ((body.size > 0 ? JSON.parse(await body.text()) : {}) as Reply);
}
