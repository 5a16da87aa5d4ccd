/** Jest loads this file apart from global-setup.ts, so the two meet in a global. */
export default () => (globalThis as { tearDown?: () => Promise<void> }).tearDown?.();
