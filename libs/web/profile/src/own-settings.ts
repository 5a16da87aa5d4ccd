import { Clipboard } from '@angular/cdk/clipboard';
import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { Saves, saveFile } from '@breakroom/browser';
import { showKey, type Profile, type ProfileChange } from '@breakroom/contract';
import { Icon, Notices, isolated } from '@breakroom/ui';
import { injectAsk } from '@breakroom/ui/dialog';
import { QrCode } from '@breakroom/ui/qr-code';
import { ApiClient } from '@breakroom/web/api';
import { Identity } from '@breakroom/web/players';
import {
  Joining,
  KeyForm,
  NameForm,
  NameQuestion,
  PlayerSwitch,
} from '@breakroom/web/players/forms';
import { Outbox } from '@breakroom/web/posting';
import { AutoPostChoice } from '@breakroom/web/posting/auto-post';
import { readSite } from '@breakroom/web/site';
import { firstValueFrom } from 'rxjs';
import { injectTexts } from './i18n';
import { keyLink } from './key-link';

/** An erasure goes over all of a site's storage, and an export over years. */
const LONG_TIMEOUT_MS = 120_000;

type Outcome = 'saved' | 'taken' | 'failed' | 'copied' | 'replaced' | 'joined';

@Component({
  selector: 'br-own-settings',
  imports: [AutoPostChoice, Icon, KeyForm, NameForm, NameQuestion, QrCode],
  templateUrl: './own-settings.html',
  styleUrls: ['../../../ui/src/page.css', './own-settings.css'],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class OwnSettings {
  private readonly api = inject(ApiClient);
  private readonly notices = inject(Notices);
  private readonly clipboard = inject(Clipboard);
  private readonly outbox = inject(Outbox);
  private readonly ask = injectAsk();

  protected readonly t = injectTexts();
  protected readonly isolated = isolated;
  protected readonly identity = inject(Identity);
  protected readonly players = inject(PlayerSwitch);
  protected readonly joining = inject(Joining);
  protected readonly saves = inject(Saves);
  protected readonly teams = readSite().teams;
  protected readonly isBusy = signal(false);
  protected readonly key = computed(() => {
    const { key } = this.identity.saved();
    return key && this.identity.usesKey() ? { text: showKey(key), link: keyLink(key) } : undefined;
  });

  protected async rename(name: string): Promise<void> {
    const isFirst = !this.identity.profile();
    this.identity.chooseName(name);
    // A key that cannot be saved would lock the name for good.
    if (isFirst && !this.saves.isReliable) this.tell('saved');
    else await this.change({ name }, isFirst);
  }

  protected async change(change: ProfileChange, isFirst = false): Promise<void> {
    this.isBusy.set(true);
    const outcome = await this.identity.claim(change);
    this.isBusy.set(false);
    // A first name that is taken leads to a question of its own.
    if (outcome !== 'taken' || !isFirst)
      this.tell(outcome === 'claimed' ? 'saved' : outcome === 'taken' ? outcome : 'failed');
  }

  protected copy(link: string): void {
    if (this.clipboard.copy(link)) this.tell('copied');
  }

  protected async replaceKey(): Promise<void> {
    const { t } = this;
    const answers = [{ id: 'replace', label: t('key.replace'), isFinal: true }];
    if (
      await this.ask({ heading: t('key.replaceTitle'), lines: [t('key.replaceWarning')], answers })
    )
      this.tell((await this.players.replaceKey()) ? 'replaced' : 'failed');
  }

  protected async join(): Promise<void> {
    this.tell((await this.joining.accept()) ? 'joined' : 'failed');
  }

  protected async download(): Promise<void> {
    const reading = this.api.request(
      'me/export',
      { timeoutMs: LONG_TIMEOUT_MS },
      async (response) => response.ok && response.blob(),
    );
    const file = await firstValueFrom(reading).catch(() => false as const);
    if (file) saveFile('breakroom-my-data.json', file);
    else this.tell('failed');
  }

  protected async erase({ id }: Profile): Promise<void> {
    const { t } = this;
    const lines = [t('erase.warning'), ...(this.identity.usesKey() ? [t('erase.takenOver')] : [])];
    const answers = [{ id: 'erase', label: t('erase.confirm'), isFinal: true }];
    if (!(await this.ask({ heading: t('erase.title'), lines, answers }))) return;
    try {
      await firstValueFrom(this.api.send('me', { method: 'DELETE', timeoutMs: LONG_TIMEOUT_MS }));
    } catch {
      this.tell('failed');
      return;
    }
    this.outbox.forgetOwn();
    this.players.forget(id);
  }

  private tell(outcome: Outcome): void {
    this.notices.mention(() => this.t(`outcome.${outcome}`));
  }
}
