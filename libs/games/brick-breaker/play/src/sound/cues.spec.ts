import { RUSH_FIELD, brickRushRules, type RushState } from '@breakroom/brick-breaker/rules';
import { pitchClassesOf, playRush } from '@breakroom/testing';
import type { Frame } from '../frame';
import { RUSH_PIECES } from '../rush/canvas/look';
import { alarmOf } from '../rush/hud';
import { FieldWatcher, cueOfEvent } from './cues';
import { KIT } from './kit';

const frameOf = (state: RushState, isMoving = true) => ({ state, isMoving }) as Frame<RushState>;
const newWatcher = () => new FieldWatcher({ ...RUSH_PIECES, alarmOf });
const newState = () => brickRushRules.start('0'.repeat(32));

it('hears a wall on just the ticks that leave a ball against one', () => {
  const { inputs, run } = playRush(3);
  const [state, watcher] = [brickRushRules.start(run.seed), newWatcher()];
  const { ballRadius: radius, width } = RUSH_FIELD;
  let [bounces, heard, misheard] = [0, 0, 0];
  for (const input of inputs) {
    brickRushRules.step(state, input);
    const isAtWall = state.balls.some(({ x, y }) => [x, y, width - x].includes(radius));
    const isHeard = watcher.cuesOf(frameOf(state)).some(({ sound }) => sound === 'wall');
    if (isAtWall) bounces++;
    if (isHeard && isAtWall) heard++;
    if (isHeard && !isAtWall) misheard++;
  }
  expect(bounces).toBeGreaterThan(100);
  expect(heard / bounces).toBeGreaterThan(0.97);
  // A brick or the paddle beside a wall can turn a ball there too.
  expect(misheard / bounces).toBeLessThan(0.1);
});

it('counts the last ten seconds once each, and not after a jump', () => {
  const [state, watcher] = [newState(), newWatcher()];
  const steps = [];
  for (state.ticksLeft = 12 * 60; state.ticksLeft >= 0; state.ticksLeft--)
    steps.push(...watcher.cuesOf(frameOf(state)).map(({ step }) => step));
  expect(steps).toEqual([0, 0, 0, 0, 0, 0, 0, 1, 1, 1]);
  expect(watcher.cuesOf(frameOf({ ...state, ticksLeft: 300 }, false))).toEqual([]);
});

it('climbs with the combo, and tells a crack from a break', () => {
  const hit = { type: 'brick', index: 0, brick: 'hard' };
  const cues = [0, 25].map((points) => {
    const event = { ...hit, points };
    return cueOfEvent(event, { ...newState(), combo: 4 });
  });
  expect(cues).toEqual([
    { sound: 'crack', step: 3 },
    { sound: 'hard', step: 3 },
  ]);
});

it('keeps the effects and the music in A minor', () => {
  expect(pitchClassesOf(KIT)).toBe('C D E F G A B');
});
