import { computed, type Signal } from '@angular/core';
import { mediaMatches } from '@breakroom/browser';

/** Which controls to explain. */
export function injectDevice(): Signal<'touch' | 'keys'> {
  const isTouchScreen = mediaMatches('(pointer: coarse)');
  return computed(() => (isTouchScreen() ? 'touch' : 'keys'));
}
