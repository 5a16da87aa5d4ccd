export { tween } from './frame-clock';
export { hotkeys } from './hotkeys';
export { mediaMatches, prefersReducedMotion } from './media';
export type { SaveFormat, SaveSlot } from './save-slot';
export { Saves } from './saves';
export { swipes } from './swipes';
