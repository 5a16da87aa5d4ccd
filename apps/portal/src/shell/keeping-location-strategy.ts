import { PathLocationStrategy } from '@angular/common';
import { Injectable } from '@angular/core';

const KEPT = ['lang', 'theme', 'embed'];

/** What a host page asked for stays in every address, while a page's own query stays behind. */
@Injectable()
export class KeepingLocationStrategy extends PathLocationStrategy {
  private readonly kept = [...new URLSearchParams(location.search)].filter(([name]) =>
    KEPT.includes(name),
  );

  override prepareExternalUrl(internal: string): string {
    const url = new URL(super.prepareExternalUrl(internal), location.href);
    for (const [name, value] of this.kept) url.searchParams.set(name, value);
    return url.pathname + url.search + url.hash;
  }
}
