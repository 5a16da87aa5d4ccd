import { TestBed } from '@angular/core/testing';
import { RUNS_2048, savedRunText } from '@breakroom/testing';
import { GameService } from './game.service';
import { presentMoves } from './presentation';

const KEYS: Record<string, string> = { L: 'KeyA', R: 'KeyD', U: 'KeyW', D: 'KeyS' };
const WINNING_RUN = RUNS_2048[13]!;
const WINNING_MOVE = 1020;

function open(moveCount: number) {
  const inputs = WINNING_RUN.inputs.slice(0, moveCount);
  localStorage.setItem('breakroom:run:2048', savedRunText({ ...WINNING_RUN, inputs }));
  return reload();
}

function reload() {
  TestBed.resetTestingModule();
  return TestBed.configureTestingModule({ providers: [GameService] }).inject(GameService);
}

const press = (letter: string) =>
  document.dispatchEvent(new KeyboardEvent('keydown', { code: KEYS[letter] }));
const playNext = (game: GameService) => press(WINNING_RUN.inputs[game.scene().moves]!);

beforeEach(() => jest.useFakeTimers());

it('commits a key at once, and counts the score and the best up behind it', () => {
  const game = open(WINNING_MOVE - 1);
  const before = game.scene().score;
  expect(game.shownBest()).toBe(before);
  playNext(game);
  const { score } = game.scene();

  expect(score - before).toBeGreaterThanOrEqual(2048);
  expect([game.shownScore(), game.shownBest()]).toEqual([before, before]);
  jest.advanceTimersByTime(300);
  expect(game.shownScore()).toBeGreaterThan(before);
  expect(game.shownScore()).toBeLessThan(score);
  jest.advanceTimersByTime(300);
  expect([game.shownScore(), game.shownBest()]).toEqual([score, score]);
});

it('keeps showing a best score that this game has not reached', () => {
  localStorage.setItem('breakroom:best:2048', '{"version":1,"score":90000}');
  const game = open(WINNING_MOVE - 1);
  playNext(game);
  expect(game.shownBest()).toBe(90_000);
});

it('holds the game at the win until Continue', () => {
  const game = open(WINNING_MOVE - 1);
  playNext(game);
  playNext(game);
  expect([game.isWinShown(), game.scene().moves]).toEqual([true, WINNING_MOVE]);

  game.continueAfterWin();
  playNext(game);
  expect([game.isWinShown(), game.scene().moves]).toEqual([false, WINNING_MOVE + 1]);
});

it('does not show the win again after a reload', () => {
  playNext(open(WINNING_MOVE - 1));
  const game = reload();
  expect([game.scene().moves, game.isWinShown()]).toEqual([WINNING_MOVE, false]);
});

it('announces moves, merges and a move that is blocked', () => {
  const game = open(WINNING_MOVE - 1);
  const nudge = jest.fn();
  const said = TestBed.runInInjectionContext(() =>
    presentMoves(game.scenes$, game.blockedMoves$, nudge),
  );
  playNext(game);
  expect(said()).toMatch(
    /^Moved \w+\. Merged 2,048 at row 1, column 1\..* New [24] at row \d, column \d\. Score 21,156\.$/,
  );

  game.continueAfterWin();
  for (let count = 0; count < 50; count++) press('U');
  expect(said()).toBe('Nothing can move up.');
  expect(nudge).toHaveBeenLastCalledWith('up');
});

it('stops listening and counting when it is destroyed', () => {
  const game = open(WINNING_MOVE - 1);
  playNext(game);
  game.continueAfterWin();
  jest.advanceTimersByTime(250);
  const shown = game.shownScore();
  TestBed.resetTestingModule();
  playNext(game);
  jest.advanceTimersByTime(50);

  expect([game.shownScore(), jest.getTimerCount()]).toEqual([shown, 0]);
  expect(JSON.parse(localStorage.getItem('breakroom:run:2048')!).inputs).toHaveLength(WINNING_MOVE);
});
