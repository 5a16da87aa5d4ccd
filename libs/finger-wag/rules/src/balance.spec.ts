import { createRandom } from '@breakroom/engine';
import { forecast, playCard, startBattle, viewOf, type Battle, type CardPick } from './battle';
import { STARTER_DECK, type Card } from './deck';
import { DIFFICULTY_IDS } from './difficulties';
import { GAUNTLET_DECK } from './gauntlet';

/** Three standard errors of a rate near 50% are then 1.2 points. */
const BATTLES = 15_000;

function worthOf(battle: Battle, card: Card) {
  const outcome = forecast(battle, card);
  const isBeam = card.move === 'hyper-beam';
  if (card.move === 'protect')
    return battle.player.isChained ? 1 : viewOf(battle).hasTell ? 150 : 10;
  if (outcome.kind === 'damage')
    return (outcome.amount >= battle.cpu.hp ? 1000 : outcome.amount) - (isBeam ? 50 : 0);
  if (outcome.kind === 'heal') return outcome.amount;
  if (outcome.kind === 'leer') return battle.cpu.hp / 10;
  return isBeam ? -1 : 0;
}

const PLAYERS = {
  first: () => 0,
  sensible(battle: Battle) {
    const worths = battle.hand.map((card) => worthOf(battle, card));
    return worths.indexOf(Math.max(...worths));
  },
};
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
        const battle = startBattle(random, difficulty, deck);
        while (!battle.winner) playCard(battle, PLAYERS[player](battle) as CardPick);
        if (battle.winner === 'player') wins++;
      }
      expect(Math.abs((100 * wins) / BATTLES - targets[column]!)).toBeLessThanOrEqual(1.5);
    });
  },
  120_000,
);
