import { judgeMove, suggestMove } from '@breakroom/2048/hint';
import {
  rules3x3,
  rules5x5,
  type Board,
  type Direction,
  type Rules2048,
  type State2048,
} from '@breakroom/2048/rules';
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

function cpuMillisecondsOf(work: () => unknown) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

function boardOf({ size }: Rules2048, { cells }: State2048) {
  return Array.from({ length: size }, (_, row) => cells.slice(row * size, (row + 1) * size));
}

/** Plays seeded games by the hint, each until it has made the tile or is lost. */
function followHint(games: number, tile: number) {
  let wins = 0;
  let moves = 0;
  const ms = cpuMillisecondsOf(() => {
    for (let game = 0; game < games; game++) {
      const state = rules2048.start(numberedSeed(game));
      while (!state.cells.includes(tile) && !rules2048.isOver(state))
        rules2048.step(state, suggestMove(boardOf(rules2048, state))!);
      wins += Number(state.cells.includes(tile));
      moves += state.moves;
    }
  });
  const msPerMove = ms / moves;
  return { wins, msPerMove, text: `${wins} of ${games} games, at ${figure(msPerMove)} ms a move` };
}

export function benchHint() {
  const { wins, msPerMove, text } = followHint(100, 2048);
  report('Following the hint to 2048', text, '95, at 10 ms', wins >= 95 && msPerMove <= 10);
}

export function benchHintTo8192() {
  const { wins, msPerMove, text } = followHint(40, 8192);
  report('Following the hint to 8192', text, '34, at 10 ms', wins >= 34 && msPerMove <= 10);
}

/** Judges the first 1,000 moves that the hint plays, over as many games as that takes. */
export function benchReview() {
  for (const rules of [rules3x3, rules2048, rules5x5]) {
    const moves: [Board, Direction][] = [];
    for (let game = 0; moves.length < 1000; game++) {
      const state = rules.start(numberedSeed(game));
      while (moves.length < 1000 && !rules.isOver(state)) {
        const board = boardOf(rules, state);
        const direction = suggestMove(board)!;
        moves.push([board, direction]);
        rules.step(state, direction);
      }
    }
    const seconds = cpuMillisecondsOf(() => moves.map((move) => judgeMove(...move))) / 1000;
    const measure = `Reviewing 1,000 moves at ${rules.size}×${rules.size}`;
    report(measure, `${figure(seconds)} s`, '15 s', seconds < 15);
  }
}
