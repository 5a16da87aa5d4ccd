import { TICKS_PER_SECOND, brickBreakerRules } from '@breakroom/brick-breaker/rules';
import { replay } from '@breakroom/engine';
import { playBricks } from '@breakroom/testing';

const GAME_SECONDS = 600;
const GAME_COUNT = 10;
const ROUNDS = 5;
const TARGET_RATIO = 50_000;

const runs = Array.from(
  { length: GAME_COUNT },
  (_, seed) =>
    playBricks(seed, { until: ({ ticks }) => ticks === GAME_SECONDS * TICKS_PER_SECOND }).run,
);

function millisecondsPerGame(): number {
  const start = performance.now();
  for (const run of runs) {
    const result = replay(brickBreakerRules, run);
    if (!result.ok || result.state.score !== run.score) throw new Error('A replay went astray.');
  }
  return (performance.now() - start) / GAME_COUNT;
}

const median =
  Array.from({ length: ROUNDS }, millisecondsPerGame).sort((a, b) => a - b)[(ROUNDS - 1) / 2] ??
  NaN;
const ratio = Math.round((GAME_SECONDS * 1000) / median);

console.log(
  `Brick Breaker replays a ten-minute game in ${median.toFixed(1)} ms, ` +
    `${ratio.toLocaleString('en')} times faster than play (target ${TARGET_RATIO.toLocaleString('en')}).`,
);
process.exitCode = ratio >= TARGET_RATIO ? 0 : 1;
