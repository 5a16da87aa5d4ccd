import { ElementRef, afterNextRender, inject } from '@angular/core';

/** Focuses the calling component, or the first match in it, once it is on the page. */
export function focusOnRender(selector?: string): void {
  const host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  afterNextRender(() => {
    const target = selector ? host.querySelector<HTMLElement>(selector) : host;
    target?.focus({ preventScroll: true });
  });
}
