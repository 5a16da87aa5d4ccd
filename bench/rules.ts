import { suggestMove } from '@breakroom/2048/hint';
import { brickBreakerRules, brickRushRules } from '@breakroom/brick-breaker/rules';
import { replay, type Rules, type Run } from '@breakroom/engine';
import { RUNS_2048, numberedSeed, playBricks, playRush, rules2048 } from '@breakroom/testing';
import { alternate, figure, median, millisecondsOf, report } from './measure';

const TEN_MINUTES = 10 * 60 * 60;

type Scored = Pick<Run, 'seed' | 'inputs' | 'score'>;

function verifyAll(rules: Rules, runs: Scored[]) {
  for (const run of runs) {
    const result = replay(rules, run);
    if (!result.ok || rules.score(result.state) !== run.score)
      throw new Error('A replay went astray.');
  }
}

export async function benchReplay() {
  const games: Scored[] = [];
  for (let seed = 0; games.length < 10; seed++) {
    const { run, state } = playBricks(seed, { until: ({ ticks }) => ticks === TEN_MINUTES });
    if (state.ticks === TEN_MINUTES) games.push(run);
  }
  const runs = Array(50).fill(RUNS_2048).flat();
  const moves = runs.reduce((sum, { inputs }) => sum + inputs.length, 0);
  const rushes = Array.from({ length: 20 }, (_, seed) => playRush(seed).run);
  const [bricksMs, tilesMs, ...rushTimes] = await alternate(
    () => millisecondsOf(() => verifyAll(brickBreakerRules, games)),
    () => millisecondsOf(() => verifyAll(rules2048, runs)),
    ...rushes.map((run) => () => millisecondsOf(() => verifyAll(brickRushRules, [run]))),
  );
  const speedUp = 600_000 / (bricksMs / 10);
  report(
    'Replaying ten minutes of Brick Breaker',
    `${figure(bricksMs / 10)} ms, ${figure(speedUp)}× as fast as play`,
    '50,000×',
    speedUp >= 50_000,
  );
  const slowest = Math.max(...rushTimes);
  report(
    'Replaying a whole game of Rush',
    `${figure(median(rushTimes))} ms, and the slowest of 20 ${figure(slowest)} ms`,
    '20 ms',
    slowest < 20,
  );
  report('Replaying 2048', `${figure(moves / tilesMs / 1000)} million moves a second`);
}

export async function benchHint() {
  let wins = 0;
  let moves = 0;
  const ms = await millisecondsOf(() => {
    for (let game = 0; game < 100; game++) {
      const state = rules2048.start(numberedSeed(game));
      while (!state.hasWon && !rules2048.isOver(state)) {
        rules2048.step(
          state,
          suggestMove([0, 4, 8, 12].map((at) => state.cells.slice(at, at + 4)))!,
        );
      }
      wins += Number(state.hasWon);
      moves += state.moves;
    }
  });
  report(
    'Following the hint to 2048',
    `${wins} of 100 games, at ${figure(ms / moves)} ms a move`,
    '95, at 50 ms',
    wins >= 95 && ms / moves <= 50,
  );
}
