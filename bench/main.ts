import {
  benchBrickFrames,
  benchCanvasFrames,
  benchMusicFrames,
  benchRaceFrames,
  benchSoundFrames,
  benchTileFrames,
} from './browser/frames';
import { benchIdle } from './browser/idle';
import { benchInput } from './browser/input';
import { benchLeaks } from './browser/leaks';
import { benchStart } from './browser/start';
import { benchTransfer } from './browser/transfer';
import { benchJourney } from './journey';
import { benchHint, benchHintTo8192, benchReplay, benchReview } from './rules';
import { benchPerks, benchRush } from './rush';
import { benchCups } from './server/cups';
import { benchFloods } from './server/floods';
import { benchKills } from './server/kills';
import { benchMoving } from './server/moving';
import { benchOffice } from './server/office';
import { benchQueries } from './server/queries';
import { benchReads, benchSubmissions } from './server/throughput';
import { benchTries } from './server/tries';

const PARTS: Record<string, () => Promise<void> | void> = {
  transfer: benchTransfer,
  input: benchInput,
  start: benchStart,
  tiles: benchTileFrames,
  bricks: benchBrickFrames,
  frames: benchCanvasFrames,
  sound: benchSoundFrames,
  music: benchMusicFrames,
  races: benchRaceFrames,
  idle: benchIdle,
  leaks: benchLeaks,
  reads: benchReads,
  submissions: benchSubmissions,
  office: benchOffice,
  queries: benchQueries,
  cups: benchCups,
  tries: benchTries,
  floods: benchFloods,
  moving: benchMoving,
  kills: benchKills,
  replay: benchReplay,
  hint: benchHint,
  review: benchReview,
  rush: benchRush,
  perks: benchPerks,
  journey: benchJourney,
};

/** These run only when they are named. */
const SLOW_PARTS: typeof PARTS = { 'hint-8192': benchHintTo8192 };

async function main(names: string[]) {
  const parts = { ...PARTS, ...SLOW_PARTS };
  const unknown = names.find((name) => !(name in parts));
  if (unknown) throw new Error(`"${unknown}" is not one of: ${Object.keys(parts).join(', ')}.`);
  console.log('| Measure | Result | Target |\n| --- | --- | --- |');
  for (const name of names.length > 0 ? names : Object.keys(PARTS)) await parts[name]!();
}

main(process.argv.slice(2)).catch((error) => {
  console.error(error);
  process.exit(1);
});
