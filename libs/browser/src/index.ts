export { elapsedFrames$, fixedSteps, tween } from './frame-clock';
export { heldKeys, hotkeys } from './hotkeys';
export { deviceSizes, mediaMatches, prefersReducedMotion } from './media';
export { attentionLost, isDialogOpen } from './page';
export { pointerGestures } from './pointer';
export type { SaveSlot } from './save-slot';
export { Saves } from './saves';
export { swipes } from './swipes';
