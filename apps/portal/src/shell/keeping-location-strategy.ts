import { PathLocationStrategy } from '@angular/common';
import { Injectable, inject } from '@angular/core';
import { withoutTrailingText } from '@breakroom/contract';
import { Preferences } from '@breakroom/ui';

/** What a host page asked for stays in every address, while a page's own query stays behind. */
@Injectable()
export class KeepingLocationStrategy extends PathLocationStrategy {
  private readonly preferences = inject(Preferences);
  private readonly given = new URLSearchParams(location.search);

  override path(includeHash?: boolean): string {
    return withoutTrailingText(super.path(includeHash));
  }

  override prepareExternalUrl(internal: string): string {
    const url = new URL(super.prepareExternalUrl(internal), location.href);
    const { language, theme } = this.preferences;
    const kept = { embed: this.given.get('embed') ?? '', lang: language(), theme: theme() };
    for (const [name, value] of Object.entries(kept)) {
      if (this.given.has(name)) url.searchParams.set(name, value);
    }
    return url.pathname + url.search + url.hash;
  }
}
