import {
  EnvironmentInjector,
  createEnvironmentInjector,
  runInInjectionContext,
} from '@angular/core';
import { TestBed } from '@angular/core/testing';
import { Saves } from '@breakroom/browser';
import { replay } from '@breakroom/engine';
import {
  PROPERTY_RUNS,
  RUNS_2048,
  addingRules,
  keptTexts,
  play2048,
  rules2048,
  savedRunText,
} from '@breakroom/testing';
import fc from 'fast-check';
import { injectGameSummary } from './game-summary';
import { injectRunSession } from './run-session';

const KEY = 'breakroom:run:2048';
const DIRECTIONS = ['left', 'down', 'right', 'up'] as const;

/** A page of its own: it shares only the storage with other tabs. */
function openTab() {
  const injector = createEnvironmentInjector([Saves], TestBed.inject(EnvironmentInjector));
  return runInInjectionContext(injector, () => {
    const session = injectRunSession(rules2048);
    const troubles: string[] = [];
    const causes: string[] = [];
    injector.get(Saves).troubles$.subscribe((trouble) => troubles.push(trouble));
    session.updates$.subscribe(({ cause }) => causes.push(cause));
    const move = (count = 1) => {
      for (let made = 0; made < count; made++)
        DIRECTIONS.some((direction) => session.play(direction));
    };
    return {
      session,
      troubles,
      causes,
      move,
      summary: injectGameSummary('2048'),
      close: () => injector.destroy(),
    };
  });
}

it('starts each game from a new seed', () => {
  const { session, summary } = openTab();
  const { seed } = session.run;
  session.restart(session.run);

  expect(session.run).toEqual({
    game: '2048',
    rules: 1,
    seed: expect.stringMatching(/^[0-9a-f]{32}$/),
    inputs: '',
    score: 0,
  });
  expect(session.run.seed).not.toBe(seed);
  expect(summary()).toEqual({ best: 0, isUnderWay: false });
});

it('saves a move before it announces it', () => {
  const { session, move } = openTab();
  const savedAtUpdate: string[] = [];
  session.updates$.subscribe(() =>
    savedAtUpdate.push(JSON.parse(localStorage.getItem(KEY)!).inputs),
  );
  move();
  expect(savedAtUpdate).toEqual(['', session.run.inputs]);
});

it('resumes with the same board and the same tiles to come', () => {
  localStorage.setItem(KEY, savedRunText(play2048(1, 0)));
  openTab().move(30);
  const reloaded = openTab();
  reloaded.move(30);

  expect(reloaded.session.run).toMatchObject(play2048(1, 60));
  expect(reloaded.summary()).toEqual({ best: play2048(1, 60).score, isUnderWay: true });
});

it('takes no move after the end, and keeps the best score through a restart', () => {
  const { inputs, seed, score } = RUNS_2048[0]!;
  localStorage.setItem(KEY, savedRunText({ seed, inputs: inputs.slice(0, -1) }));
  const { session, summary } = openTab();

  expect([session.play('right'), session.play('left')]).toEqual([true, false]);
  expect(summary()).toEqual({ best: score, isUnderWay: false });
  session.restart(session.run);
  expect(summary().best).toBe(score);
});

it('finishes a saved game by its own version of the rules, and starts the next by the latest', () => {
  localStorage.setItem('breakroom:run:adding', savedRunText({ seed: '0'.repeat(32), inputs: '3' }));
  const session = TestBed.runInInjectionContext(() => injectRunSession(addingRules));
  session.play(4);
  expect(session.run).toMatchObject({ rules: 1, inputs: '34', score: 7 });
  expect(JSON.parse(localStorage.getItem('breakroom:run:adding')!).rules).toBe(1);

  session.restart(session.run);
  session.play(4);
  expect(session.run).toMatchObject({ rules: 2, inputs: '4', score: 8 });
});

describe('two tabs', () => {
  it('build on each other, even when neither hears of the other', () => {
    localStorage.setItem(KEY, savedRunText(play2048(1, 0)));
    const [first, second] = [openTab(), openTab()];
    for (const tab of [first, second, second, first]) tab.move(10);
    expect(first.session.run).toMatchObject(play2048(1, 40));
  });

  it('show a move from the other at once, until they close', () => {
    const [first, second, closed] = [openTab(), openTab(), openTab()];
    closed.close();
    first.move();
    window.dispatchEvent(new StorageEvent('storage', { key: KEY }));

    expect(second.session.run).toEqual(first.session.run);
    expect([second.causes, closed.causes]).toEqual([['resume', 'resume'], ['resume']]);
  });

  it('do not give up a game that the other has advanced since the player was asked', () => {
    const [first, second] = [openTab(), openTab()];
    const askedAbout = first.session.run;
    second.move(10);
    first.session.restart(askedAbout);
    expect(first.session.run).toEqual(second.session.run);
  });

  it('never lower the best score', () => {
    const tab = openTab();
    localStorage.setItem('breakroom:best:2048', '{"version":1,"score":9000}');
    tab.move(20);
    expect(openTab().summary().best).toBe(9000);
  });
});

it.each([
  ['an illegal move', savedRunText({ seed: '0'.repeat(32), inputs: 'U'.repeat(60) }), 'damaged'],
  ['a bad seed', savedRunText({ seed: 'xyz', inputs: '' }), 'damaged'],
  ['newer rules', savedRunText(play2048(1, 5), { rules: 2 }), 'newer'],
  ['a newer format', savedRunText(play2048(1, 5), { version: 2 }), 'newer'],
])('keeps a save with %s aside, and starts afresh', (_, text, fault) => {
  localStorage.setItem(KEY, text);
  const { session, troubles } = openTab();
  expect([session.run.inputs, troubles, keptTexts(KEY)]).toEqual(['', [fault], [text]]);
});

it('treats a best score of abc as damaged, and keeps the game', () => {
  localStorage.setItem('breakroom:best:2048', 'abc');
  localStorage.setItem(KEY, savedRunText(play2048(1, 20)));
  const { summary, troubles } = openTab();
  expect([summary().best, troubles, keptTexts('breakroom:best:2048')]).toEqual([
    play2048(1, 20).score,
    ['damaged'],
    ['abc'],
  ]);
});

it('either resumes any stored text or keeps it aside, and is playable afterwards', () => {
  const run = play2048(1, 30);
  const good = savedRunText(run);
  const spliced = fc
    .tuple(fc.nat(good.length), fc.nat(3), fc.string({ maxLength: 2 }))
    .map(([at, removed, added]) => good.slice(0, at) + added + good.slice(at + removed));
  const retyped = fc
    .tuple(fc.constantFrom(...Object.keys(JSON.parse(good))), fc.jsonValue())
    .map(([field, value]) => savedRunText(run, { [field]: value }));

  const property = fc.property(fc.oneof(fc.string(), fc.json(), spliced, retyped), (text) => {
    localStorage.clear();
    localStorage.setItem(KEY, text);
    const { session, causes, troubles, move, close } = openTab();
    const isResumed = causes[0] === 'resume';

    expect(keptTexts(KEY)).toEqual(isResumed ? [] : [text]);
    expect(troubles).toHaveLength(isResumed ? 0 : 1);
    expect(session.run.inputs).toBe(isResumed ? JSON.parse(text).inputs : '');
    move();
    expect(replay(rules2048, JSON.parse(localStorage.getItem(KEY)!))).toMatchObject({
      state: { moves: session.run.inputs.length, score: session.run.score },
    });
    close();
  });
  fc.assert(property, PROPERTY_RUNS);
});

it('calls a game a record if it raised the best, after a reload too, and not if it equals it', () => {
  const play = () => {
    localStorage.setItem(KEY, savedRunText(play2048(1, 0)));
    openTab().move(20);
    return openTab().session.isRecord;
  };
  expect([play(), play()]).toEqual([true, false]);
});

it("practises from another run in that run's own rules version", () => {
  const session = TestBed.runInInjectionContext(() => injectRunSession(addingRules));
  session.practiseInstead(session.run, { rules: 1, seed: session.seed, inputs: '34' });
  expect(session.run).toMatchObject({ rules: 1, score: 7, isPractice: true });
});
