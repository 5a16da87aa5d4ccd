// Music has about a million samples, and a pass over them all would hold up a frame of the game.

const SAMPLES_A_SLICE = 60_000;
/** So that a frame has one or two slices at most. */
const REST_MS = 10;

let samplesInSlice = 0;

/** Counts work that has been done, and lets the browser draw once a slice is full. */
export async function giveWay(sampleCount: number): Promise<void> {
  samplesInSlice += sampleCount;
  if (samplesInSlice < SAMPLES_A_SLICE) return;
  samplesInSlice = 0;
  await new Promise((resolve) => setTimeout(resolve, REST_MS));
}

export async function inSlices(
  length: number,
  work: (from: number, to: number) => void,
): Promise<void> {
  for (let from = 0; from < length; from += SAMPLES_A_SLICE) {
    const to = Math.min(length, from + SAMPLES_A_SLICE);
    work(from, to);
    await giveWay(to - from);
  }
}
