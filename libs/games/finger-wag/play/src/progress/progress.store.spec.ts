import { EnvironmentInjector, createEnvironmentInjector } from '@angular/core';
import { TestBed } from '@angular/core/testing';
import { Saves } from '@breakroom/browser';
import { NEW_PROGRESS, beginBattle, deckFault } from '@breakroom/finger-wag/rules';
import { keptTexts } from '@breakroom/testing';
import { adviceFor, suggestDeck } from './advice';
import { ProgressStore } from './progress.store';

const KEY = 'breakroom:finger-wag:progress';
const openTab = () =>
  createEnvironmentInjector([Saves, ProgressStore], TestBed.inject(EnvironmentInjector)).get(
    ProgressStore,
  );
const copiesIn = (store: ProgressStore) =>
  Object.values(store.progress().moves).reduce((sum, { copies }) => sum + copies, 0);

it('refuses a draw in a second tab after the first has spent the coins, and keeps the ten cards', () => {
  const [first, second] = [openTab(), openTab()];
  expect([first.draw(10).length, second.draw(1).length]).toEqual([10, 0]);
  expect([second.progress().coins, copiesIn(second), copiesIn(openTab())]).toEqual([0, 15, 15]);
});

it.each([
  { inputs: '0'.repeat(200) },
  { inputs: '7' },
  { seed: 'x' },
  { deck: [] },
  { rules: 3 },
  { rival: 'dragon' },
])('keeps the collection, and sets the rest aside, when a battle has %j', (change) => {
  const { battle } = beginBattle(NEW_PROGRESS, 'easy', '0'.repeat(32))!;
  const text = JSON.stringify({
    version: 1,
    ...NEW_PROGRESS,
    coins: 5000,
    battle: { ...battle, ...change },
  });
  localStorage.setItem(KEY, text);
  expect([openTab().progress(), keptTexts(KEY)]).toEqual([
    { ...NEW_PROGRESS, coins: 5000 },
    [text],
  ]);
});

it('leads a new player from the shop to the deck, and then to battle and upgrades', () => {
  const drawn = {
    ...NEW_PROGRESS,
    coins: 0,
    moves: { ...NEW_PROGRESS.moves, thunderbolt: { copies: 1, level: 0 } },
  };
  const armed = { ...drawn, deck: suggestDeck(drawn) };
  const rich = { ...armed, moves: { ...armed.moves, tackle: { copies: 6, level: 0 } } };

  expect([NEW_PROGRESS, drawn, armed, rich].map(adviceFor)).toEqual([
    'shop',
    'deck',
    'battle',
    'upgrade',
  ]);
  expect(armed.deck).toContain('thunderbolt');
  expect(deckFault(armed.deck, armed.moves)).toBeUndefined();
});
