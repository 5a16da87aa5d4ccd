export { elapsedFrames$, fixedSteps, tween } from './frame-clock';
export { heldKeys, hotkeys } from './hotkeys';
export { deviceSizes, mediaMatches, prefersReducedMotion } from './media';
export { attentionLost, isDialogOpen } from './page';
export { pointerGestures } from './pointer';
export type { SaveSlot } from './save-slot';
export { Saves } from './saves';
export { swipes } from './swipes';
export { holdHostPageStill, isEmbedded } from './host-page';
export { injectReloadOnce } from './lost-chunk';
export {
  /** @deprecated Use `injectReloadOnce`. */
  injectReloadOnce as injectLostChunkRemedy,
} from './lost-chunk';
export { ignoreAccidentalInput } from './accidental-input';
export { tabMemory } from './tab-memory';
export { Sharpness } from './sharpness';
export { readRelease } from './release';
