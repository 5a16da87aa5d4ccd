import savesOfVersion1 from '../fixtures/browser-saves-1.json';
import savesOfRelease1 from '../fixtures/release-1/browser-saves.json';
import savesOfRelease2 from '../fixtures/release-2/browser-saves.json';
import stageOfRelease2 from '../fixtures/release-2/stage-link.json';

/** What a browser held after playing every game on release 1. */
export const RELEASE_1_SAVES = savesOfRelease1;

/** What a browser held after two signed-in players had taken turns at it on release 2. */
export const RELEASE_2_SAVES = savesOfRelease2;

/** The path and fragment of a stage that was shared from release 2. */
export const RELEASE_2_STAGE_LINK = stageOfRelease2.link;

/** Every key that the portal stores, as format version 1 writes it. */
export const BROWSER_SAVES_1 = savesOfVersion1;

export function savedRunText({ seed, inputs }: { seed: string; inputs: string }, fields = {}) {
  return JSON.stringify({
    version: 1,
    revision: 1,
    rules: 1,
    seed,
    inputs,
    isUnderWay: true,
    ...fields,
  });
}

/** The texts that were set aside from a key. */
export function keptTexts(key: string, storage: Storage = localStorage) {
  return Object.keys(storage)
    .filter((other) => other.startsWith(`${key}:kept:`))
    .map((other) => storage.getItem(other));
}

/** The save of `breakroom:sound`, in its first version, with everything on. */
export const SOUND_ON = '{"version":1,"isOn":true,"hasMusic":true,"hasVibration":true,"volume":70}';

/** The first version of `breakroom:auto-post`. */
export const AUTO_POST_ON = '{"version":1,"isOn":true}';

/** The first version of `breakroom:rivals`: Bo was just ahead of the entry `own`. */
export const RIVALS_SEEN =
  '{"version":1,"boards":[{"game":"2048-5x5","ownId":"own","newest":"2025-01-01T00:00:00.000Z","ahead":[{"name":"Bo","score":700}]}]}';
