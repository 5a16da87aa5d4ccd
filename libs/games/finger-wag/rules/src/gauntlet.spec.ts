import { replay } from '@breakroom/engine';
import { GAUNTLET_RUNS } from '@breakroom/testing';
import { gauntletRules } from './gauntlet';

it.each(GAUNTLET_RUNS)('scores the known run $seed at $score, and then is over', (run) => {
  expect(replay(gauntletRules, run)).toMatchObject({ ok: true, state: { score: run.score } });
  expect(replay(gauntletRules, { ...run, inputs: `${run.inputs}0` })).toMatchObject({
    fault: 'after-end',
  });
});

it.each(['3', ' ', '-1'])('cannot read the pick %j', (inputs) => {
  expect(replay(gauntletRules, { seed: '0'.repeat(32), inputs })).toMatchObject({
    fault: 'unreadable',
  });
});

it('ends at 10,000 picks', () => {
  const state = gauntletRules.start('0'.repeat(32));
  expect([9999, 10_000].map((picks) => gauntletRules.isOver({ ...state, picks }))).toEqual([
    false,
    true,
  ]);
});
