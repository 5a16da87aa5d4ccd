import { createRandom } from '@breakroom/engine';
import { numberedSeed, sensibleCard } from '@breakroom/testing';
import { playCard, startBattle } from './battle';
import { STARTER_DECK } from './deck';
import { DIFFICULTY_IDS } from './difficulties';
import { GAUNTLET_DECK } from './gauntlet';
import { NEW_PROGRESS } from './progress';
import { battleOf, beginBattle } from './quick-battle';
import { classicSetup } from './setup';

/** Three standard errors of a rate near 50% are then 1.2 points. */
const BATTLES = 15_000;

const PLAYERS = { first: () => 0 as const, sensible: sensibleCard };
const DECKS = { starter: STARTER_DECK, power: GAUNTLET_DECK.map(({ move }) => move) };

it.each([
  ['starter', 0, 'first', [12.0, 1.3, 0.1]],
  ['starter', 0, 'sensible', [73.5, 35.8, 12.8]],
  ['power', 0, 'sensible', [97.6, 80.9, 52.6]],
  ['power', 2, 'sensible', [98.3, 87.3, 65.0]],
  ['power', 5, 'sensible', [99.6, 93.9, 78.3]],
  ['power', 5, 'first', [89.4, 62.1, 35.2]],
] as const)(
  'the %s deck at level %i, played by %s, wins %j percent',
  (deckName, level, player, targets) => {
    const random = createRandom('0123456789abcdeffedcba9876543210');
    const deck = DECKS[deckName].map((move) => ({ move, level }));

    DIFFICULTY_IDS.forEach((difficulty, column) => {
      let wins = 0;
      for (let count = 0; count < BATTLES; count++) {
        const battle = startBattle(random, classicSetup(difficulty, deck));
        while (!battle.winner) playCard(battle, PLAYERS[player](battle));
        if (battle.winner === 'player') wins++;
      }
      expect(Math.abs((100 * wins) / BATTLES - targets[column]!)).toBeLessThanOrEqual(1.5);
    });
  },
);

it('the starter deck wins about 89, 57 and 27 percent when its three cards differ', () => {
  const rates = DIFFICULTY_IDS.map((difficulty) => {
    const winners = Array.from({ length: 3000 }, (_, seed) => {
      const battle = battleOf(beginBattle(NEW_PROGRESS, difficulty, numberedSeed(seed))!.battle!)!;
      while (!battle.winner) playCard(battle, sensibleCard(battle));
      return battle.winner;
    });
    return winners.filter((winner) => winner === 'player').length / 30;
  });
  expect(rates).toEqual([89, 57, 27].map((target) => expect.closeTo(target, -0.75)));
});
