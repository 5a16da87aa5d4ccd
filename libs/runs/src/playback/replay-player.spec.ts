import { replay } from '@breakroom/engine';
import { PROPERTY_RUNS, RUNS_2048, addingRules, rules2048 } from '@breakroom/testing';
import fc from 'fast-check';
import { ReplayPlayer } from './replay-player';

const longest = RUNS_2048.toSorted((a, b) => b.inputs.length - a.inputs.length)[0]!;
const run = { game: '2048', rules: 1, ...longest };

function newPlayer() {
  const player = new ReplayPlayer({ rules: rules2048, view: Object, inputsPerSecond: 10 }, run);
  const shown = { state: '' };
  player.updates$.subscribe(({ state }) => (shown.state = JSON.stringify(state)));
  return { player, shown };
}

const stateAfter = (count: number) => {
  const result = replay(rules2048, { ...run, inputs: run.inputs.slice(0, count) });
  return JSON.stringify(result.ok && result.state);
};

it('shows what a replay from the start gives, wherever it jumps and steps', () => {
  const { player, shown } = newPlayer();
  const place = fc.integer({ min: -5, max: player.length + 5 });
  const property = fc.property(place, fc.constantFrom(1 as const, -1 as const), (to, direction) => {
    player.seek(to);
    expect(shown.state).toBe(stateAfter(Math.max(0, to)));
    player.step(direction);
    expect(shown.state).toBe(stateAfter(player.position()));
  });
  fc.assert(property, PROPERTY_RUNS);
});

it('plays at its speed, stops at the end, and starts over from there', () => {
  jest.useFakeTimers();
  const { player, shown } = newPlayer();
  player.setSpeed(4);
  player.play();
  jest.advanceTimersByTime(1010);
  expect(player.position()).toBe(40);

  jest.advanceTimersByTime(120_000);
  expect([JSON.parse(shown.state).score, player.isPlaying(), jest.getTimerCount()]).toEqual([
    run.score,
    false,
    0,
  ]);
  player.play();
  expect(player.position()).toBe(0);
  player.pause();
});

it.each([
  [1, 6],
  [2, 12],
])('plays a run of version %i by the rules of that version', (rules, total) => {
  const adding = { game: 'adding', rules, seed: run.seed, inputs: '123', score: total };
  const player = new ReplayPlayer({ rules: addingRules, view: Object }, adding);
  let shown;
  player.updates$.subscribe(({ state }) => (shown = state));
  player.seek(player.length);
  expect(shown).toEqual({ total });
});
