import { Injectable, inject, signal } from '@angular/core';
import { saveFile } from '@breakroom/browser';
import type { Problem } from '@breakroom/contract';
import { ApiClient, isOwnProblem, type ApiRequest, type Query } from '@breakroom/web/api';
import { firstValueFrom } from 'rxjs';
import { troubleOf, type AdminTrouble } from './admin-trouble';

/** A change may wait for an import, and an export may hold years. */
const CHANGE_TIMEOUT_MS = 2 * 60_000;
const DOWNLOAD_TIMEOUT_MS = 30 * 60_000;

export type AdminRequest = Pick<ApiRequest, 'query' | 'body'>;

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
    await this.checkAccess();
    if (!this.isUnlocked() && !this.trouble()) this.trouble.set({ kind: 'wrongToken' });
  }

  /** Unlocks if the token is right, or if sign-on has made the visitor an administrator. */
  async checkAccess(): Promise<void> {
    if (!(await this.request('GET', 'admin'))) return;
    this.trouble.set(undefined);
    this.isUnlocked.set(true);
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
    return parse(await this.request(method, path, { ...request, timeoutMs: CHANGE_TIMEOUT_MS }));
  }

  async download(name: string, path: string, query?: Query): Promise<void> {
    this.trouble.set(undefined);
    const file = await this.request('GET', path, { query, timeoutMs: DOWNLOAD_TIMEOUT_MS });
    if (file) saveFile(name, file);
  }

  private async request(
    method: string,
    path: string,
    request?: ApiRequest,
  ): Promise<Blob | undefined> {
    const withToken = { ...request, method, headers: { 'X-Admin-Token': this.token } };
    try {
      const { response, body } = await firstValueFrom(this.api.request(path, withToken, readWhole));
      // A proxy's sign-in page can come with a 200.
      if (response.ok && !body.type.startsWith('text/html')) return body;
      if (response.ok) throw new Error('The answer is not from Breakroom.');
      const isOurs = isOwnProblem(response);
      const problem = isOurs ? await parse<Problem>(body) : undefined;
      if (isOurs && response.status === 401) this.lockOut();
      else this.trouble.set(troubleOf(this.api.statusOf(response), problem));
    } catch {
      this.trouble.set({ kind: 'unreachable' });
    }
    return undefined;
  }

  /** The server itself does not know the caller as an administrator. A proxy's 401 leaves the forms as they are. */
  private lockOut(): void {
    const kind = this.token === '' ? 'signedOut' : 'wrongToken';
    this.trouble.set(this.isUnlocked() ? { kind } : undefined);
    this.isUnlocked.set(false);
  }
}

async function readWhole(response: Response): Promise<{ response: Response; body: Blob }> {
  return { response, body: await response.blob() };
}

async function parse<Reply>(body: Blob | undefined): Promise<Reply | undefined> {
  return body && ((body.size > 0 ? JSON.parse(await body.text()) : {}) as Reply);
}
