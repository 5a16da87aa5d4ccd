import { replay } from '@breakroom/engine';
import { gauntletRules, type BattleEvent } from '@breakroom/finger-wag/rules';
import { GAUNTLET_RUNS } from '@breakroom/testing';
import { NEVER, Subject, throwError, type Observable } from 'rxjs';
import { Playback } from './playback';

function scriptAfter(pickCount: number) {
  const { seed, inputs } = GAUNTLET_RUNS[0]!;
  const events: BattleEvent[] = [];
  replay(gauntletRules, { seed, inputs: inputs.slice(0, pickCount) }, (event) =>
    events.push(event),
  );
  return { seed, events, pickCount };
}

const [before, after] = [scriptAfter(1), scriptAfter(2)];

function playPick(cue: () => Observable<unknown>) {
  const playback = new Playback();
  const scripts = new Subject<typeof before>();
  playback.play(scripts, { animate: cue }).subscribe();
  scripts.next(before);
  const wasSettled = playback.isSettledOn(before);
  scripts.next(after);
  return { playback, wasSettled };
}

it('shows a resumed match as it stands, and a new event only from its impact', () => {
  const impact = new Subject<void>();
  const { playback, wasSettled } = playPick(() => impact);
  expect([wasSettled, playback.isSettledOn(after), playback.landed()]).toEqual([
    true,
    false,
    before.events,
  ]);

  impact.next();
  expect([playback.hasLanded(), playback.landed().length]).toEqual([
    true,
    before.events.length + 1,
  ]);
});

it('skips one event at a time, and comes to the same end after 50 skips', () => {
  const { playback } = playPick(() => NEVER);
  playback.skip();
  expect(playback.landed()).toHaveLength(before.events.length + 1);

  for (let count = 0; count < 49; count++) playback.skip();
  expect([playback.isSettledOn(after), playback.landed()]).toEqual([true, after.events]);
});

it('completes the turn when an effect throws', () => {
  jest.spyOn(console, 'error').mockImplementation(() => undefined);
  expect(playPick(() => throwError(() => new Error('No canvas'))).playback.isSettledOn(after)).toBe(
    true,
  );
});
