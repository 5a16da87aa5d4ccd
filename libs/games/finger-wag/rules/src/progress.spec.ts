import { createRandom } from '@breakroom/engine';
import { PROPERTY_RUNS, numberedSeed, seeds } from '@breakroom/testing';
import fc from 'fast-check';
import { STARTER_DECK, deckFault } from './deck';
import { DIFFICULTY_IDS } from './difficulties';
import { MOVE_IDS, moveAtRoll, oddsIn, type MoveId } from './moves';
import {
  NEW_PROGRESS,
  drawMoves,
  payJourney,
  trade,
  upgrade,
  withDeck,
  type Progress,
} from './progress';
import { battleOf, beginBattle, leaveBattle, pickCard } from './quick-battle';
import { countStars, withScarf, withStar } from './stars';

const random = () => createRandom(numberedSeed(1));
const copiesIn = ({ moves }: Progress) =>
  Object.values(moves).reduce((sum, { copies }) => sum + copies, 0);
const owning = (id: MoveId, copies: number, level = 0) => ({
  ...NEW_PROGRESS,
  moves: { ...NEW_PROGRESS.moves, [id]: { copies, level } },
});

it('gives each move as many of the rolls 0 to 365 as its weight', () => {
  const rolled = Array.from({ length: 366 }, (_, roll) => moveAtRoll(MOVE_IDS, roll));
  expect(MOVE_IDS.map((id) => rolled.filter((other) => other === id).length)).toEqual([
    40, 30, 20, 40, 40, 60, 16, 40, 20, 40, 20,
  ]);
  expect((100 * oddsIn(MOVE_IDS, 'hydro-pump')).toFixed(1)).toBe('4.4');
  expect([oddsIn(STARTER_DECK, 'splash'), oddsIn(STARTER_DECK, 'toxic')]).toEqual([60 / 220, 0]);
});

describe('the shop', () => {
  it.each([
    [1, 270],
    [10, 0],
  ] as const)('sells %i for what leaves a new player %i coins', (count, coins) => {
    const { progress, drawn } = drawMoves(NEW_PROGRESS, count, random())!;
    expect([progress.coins, drawn.length, copiesIn(progress)]).toEqual([coins, count, 5 + count]);
  });

  it('refuses ten draws for 299 coins', () => {
    expect(drawMoves({ ...NEW_PROGRESS, coins: 299 }, 10, random())).toBeUndefined();
  });
});

it.each([
  [['splash', 'tackle', 'recover', 'leer'], 'size'],
  [['splash', 'tackle', 'tackle', 'leer', 'protect'], 'size'],
  [['toxic', 'tackle', 'recover', 'leer', 'protect'], 'no-splash'],
  [['splash', 'toxic', 'recover', 'leer', 'protect'], 'no-attack'],
  [['splash', 'thunderbolt', 'recover', 'leer', 'protect'], 'not-owned'],
  [['splash', 'tackle', 'toxic', 'leer', 'protect'], undefined],
] as const)('the deck %j has the fault %s', (deck, fault) => {
  expect(deckFault(deck, owning('toxic', 1).moves)).toBe(fault);
});

it.each([
  [5, 0, undefined],
  [6, 0, { copies: 1, level: 1 }],
  [9, 4, { copies: 4, level: 5 }],
  [20, 5, undefined],
])('upgrading with %i copies at level %i gives %j', (copies, level, after) => {
  expect(upgrade(owning('tackle', copies, level), 'tackle')?.moves.tackle).toEqual(after);
});

it.each<[MoveId[], number, boolean]>([
  [['leer', 'leer', 'leer'], 4, true],
  [['leer', 'leer', 'leer'], 3, false],
  [['leer', 'leer'], 9, false],
  [['leer', 'leer', 'tackle'], 9, false],
  [['leer', 'leer', 'toxic'], 9, false],
])('trading %j with %i of Leer is allowed: %s', (given, copies, isAllowed) => {
  expect(trade(owning('leer', copies), given, 'toxic')).toEqual(
    isAllowed ? owning('toxic', 1) : undefined,
  );
});

it('refuses a trade that gives the move that it asks for', () => {
  expect(trade(owning('leer', 9), ['leer', 'leer', 'leer'], 'leer')).toBeUndefined();
});

it("pays for a day's first journey alone", () => {
  const paid = payJourney(NEW_PROGRESS, '2026-03-02')!;
  const later = ['2026-03-02', '2026-03-03'].map((day) => payJourney(paid, day)?.coins);
  expect([paid.coins, ...later]).toEqual([400, undefined, 500]);
});

it('counts a star once, and opens a scarf only with enough of them', () => {
  const twice = withStar(withStar(NEW_PROGRESS, 'ghost', 'hard'), 'ghost', 'hard');
  expect(countStars(twice)).toBe(1);
  expect([withScarf(twice, 'berry')?.scarf, withScarf(twice, 'stripes')]).toEqual([
    'berry',
    undefined,
  ]);
});

describe('a battle for coins', () => {
  const strong: Progress = {
    coins: 0,
    deck: ['splash', 'tackle', 'thunderbolt', 'hyper-beam', 'hydro-pump'],
    moves: Object.fromEntries(MOVE_IDS.map((id) => [id, { copies: 1, level: 5 }])),
  };

  it.each([
    ['easy', 50],
    ['medium', 100],
    ['hard', 150],
  ] as const)(
    'on %s pays %i and a star for a win, and 10 for a loss, once',
    (difficulty, reward) => {
      const payouts = Array.from({ length: 200 }, (_, seed) => {
        let progress = beginBattle(strong, difficulty, numberedSeed(seed))!;
        for (let pick = 0; pick < 60; pick++) progress = pickCard(progress, 0) ?? progress;
        return `${battleOf(progress.battle!)!.winner} ${progress.coins} ${countStars(progress)}`;
      });
      expect(new Set(payouts)).toEqual(new Set([`player ${reward} 1`, 'cpu 10 0']));
    },
  );

  it('deals a card twice only under version 1', () => {
    const hasRepeats = (rules: number) =>
      Array.from({ length: 30 }, (_, seed) =>
        beginBattle(strong, 'easy', numberedSeed(seed))!,
      ).some(({ battle }) => new Set(battleOf({ ...battle!, rules })!.hand).size < 3);
    expect([hasRepeats(1), hasRepeats(2)]).toEqual([true, false]);
  });

  it('cannot be replaced while unfinished, and pays nothing if forfeited', () => {
    const fighting = beginBattle(strong, 'easy', numberedSeed(1))!;
    expect(beginBattle(fighting, 'hard', numberedSeed(2))).toBeUndefined();
    expect(leaveBattle(fighting)).toEqual(strong);
  });
});

it('no sequence of actions makes coins or copies negative, or the deck illegal', () => {
  type Action = (progress: Progress) => Progress | undefined;
  const move = fc.constantFrom(...MOVE_IDS);
  const actions = fc.oneof(
    fc.tuple(fc.constantFrom(1, 10), seeds).map(
      ([count, seed]): Action =>
        (now) =>
          drawMoves(now, count, createRandom(seed))?.progress,
    ),
    fc.array(move, { maxLength: 6 }).map(
      (deck): Action =>
        (now) =>
          withDeck(now, deck),
    ),
    fc.tuple(fc.nat(4), move).map(
      ([slot, id]): Action =>
        (now) =>
          withDeck(now, now.deck.with(slot, id)),
    ),
    move.map(
      (id): Action =>
        (now) =>
          upgrade(now, id),
    ),
    fc.tuple(fc.constantFrom(...DIFFICULTY_IDS), seeds).map(
      ([level, seed]): Action =>
        (now) =>
          beginBattle(now, level, seed),
    ),
    fc.array(fc.constantFrom(0, 1, 2), { maxLength: 8 }).map(
      (picks): Action =>
        (now) =>
          picks.reduce((next, pick) => pickCard(next, pick) ?? next, now),
    ),
    fc.tuple(move, move, move, move).map(
      ([wanted, ...given]): Action =>
        (now) =>
          trade(now, given, wanted),
    ),
    fc.constant<Action>(leaveBattle),
  );
  const property = fc.property(
    fc.nat(6000),
    fc.array(actions, { maxLength: 120, size: 'max' }),
    (coins, sequence) => {
      let progress: Progress = { ...NEW_PROGRESS, coins };
      for (const act of sequence) {
        progress = act(progress) ?? progress;
        expect(progress.coins).toBeGreaterThanOrEqual(0);
        expect(
          Object.values(progress.moves).filter(({ copies, level }) => copies < 1 || level > 5),
        ).toEqual([]);
        expect(deckFault(progress.deck, progress.moves)).toBeUndefined();
      }
    },
  );
  fc.assert(property, PROPERTY_RUNS);
});
