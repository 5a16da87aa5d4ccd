import { rules2048, rules3x3, rules5x5 } from '@breakroom/2048/rules';
import { play2048, rowsOf } from '@breakroom/testing';
import { judgeMove } from './judge';
import { judgeRun } from './judge-run';

// After down, neither a 2 nor a 4 can merge.
const BRINK = rowsOf('16 8 4 2 / 32 16 8 2 / 128 32 16 8 / 256 64 32 16');

it('charges a move that ends the game with all of the health', () => {
  const { best, health, cost } = judgeMove(BRINK, 'down');
  expect(best).toBe('up');
  expect(health).toBeGreaterThan(0.5);
  expect(health - cost).toBeLessThan(0.01);
});

it('charges the best move nothing', () => {
  expect(judgeMove(BRINK, 'up')).toMatchObject({ played: 'up', best: 'up', cost: 0 });
});

it.each(['right', 'down'] as const)('takes %s as the best of two mirror images', (way) => {
  const board = rowsOf('8 2 0 0 / 2 0 0 0 / 0 0 0 0 / 0 0 0 0');
  expect(judgeMove(board, way)).toMatchObject({ best: way, cost: 0 });
});

it('finds a tidy board healthier than the same tiles scattered', () => {
  const tidy = rowsOf('1024 512 256 128 / 0 0 4 64 / 0 0 0 2 / 0 0 0 0');
  const scattered = rowsOf('2 512 4 0 / 128 0 1024 0 / 0 256 0 64 / 0 0 0 0');
  expect(judgeMove(tidy, 'left').health).toBeGreaterThan(judgeMove(scattered, 'left').health);
});

it('refuses a move that changes nothing', () => {
  expect(() => judgeMove(BRINK, 'left')).toThrow('Nothing can move left.');
});

describe.each([rules3x3, rules2048, rules5x5])('a run of $id', (rules) => {
  it('is judged move by move, and alike when taken up halfway', () => {
    const run = play2048(1, 8, rules);
    const judgements = [...judgeRun(rules, run)];
    expect(rules.encode(judgements.map(({ played }) => played))).toBe(run.inputs);
    expect([...judgeRun(rules, run, 5)]).toEqual(judgements.slice(5));
  });

  it('is judged on the board before each move, whatever tile comes next', () => {
    const { seed, inputs } = play2048(2, 1, rules);
    const { cells } = rules.start(seed);
    const board = Array.from({ length: rules.size }, () => cells.splice(0, rules.size));
    const [judgement] = judgeRun(rules, { seed, inputs });
    expect(judgement).toEqual(judgeMove(board, judgement!.played));
  });
});
