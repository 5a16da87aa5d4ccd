import { replay } from '@breakroom/engine';
import { PROPERTY_RUNS, numberedSeed, playJourney, seeds, sensiblePick } from '@breakroom/testing';
import fc from 'fast-check';
import KNOWN_RUNS from '../../fixtures/journey-runs-1.json';
import type { CardPick } from '../battle';
import { CHARMS } from '../charms';
import { deckFault } from '../deck';
import { MOVES } from '../moves';
import { journeyRules, type JourneyState } from './rules';

const picks = fc.array(fc.constantFrom<CardPick>(0, 1, 2), { minLength: 7, maxLength: 40 });

/** Goes round a list of picks, and takes the bolder rival where the list says 2. */
function playerOf(list: CardPick[], watch: (state: JourneyState) => void = () => undefined) {
  let count = 0;
  return (state: JourneyState) => {
    watch(state);
    const pick = list[count++ % list.length]!;
    return state.phase.kind === 'rival' && pick === 2 ? 1 : pick;
  };
}

/** The first battle, against the calmer rival, with the winning or the last turn in hand. */
function firstBattle(change: (state: JourneyState) => void = () => undefined) {
  const state = journeyRules.start(numberedSeed(1));
  change(state);
  journeyRules.step(state, 0);
  if (state.phase.kind !== 'battle') throw new Error('No battle began.');
  return { state, battle: state.phase.battle };
}

it.each(KNOWN_RUNS)('scores the known journey $seed at $score, and then is over', (run) => {
  const result = replay(journeyRules, run);
  expect(result.ok && journeyRules.score(result.state)).toBe(run.score);
  expect(replay(journeyRules, { ...run, inputs: `${run.inputs}0` })).toMatchObject({ ok: false });
});

it('refuses a third rival, and changes nothing', () => {
  const state = journeyRules.start(numberedSeed(1));
  expect(journeyRules.step(state, 2)).toBe(false);
  expect(state).toEqual(journeyRules.start(numberedSeed(1)));
});

it('lends Splash, two attacks and two other moves, and offers a calm and a bold rival', () => {
  fc.assert(
    fc.property(seeds, (seed) => {
      const { kit, route } = journeyRules.start(seed);
      expect(kit.deck.map(({ move, level }) => [!!MOVES[move].isAttack, level])).toEqual(
        [true, true, false, false, false].map((isAttack) => [isAttack, 0]),
      );
      for (const { challengers } of route) {
        const [calm, bold] = challengers;
        expect(bold!.rival).not.toBe(calm!.rival);
        expect([bold!.power > calm!.power, bold!.bounty > calm!.bounty]).toEqual([true, true]);
      }
    }),
    PROPERTY_RUNS,
  );
});

it('keeps the deck legal, deals and offers three different things, and ends after five battles', () => {
  const watch = ({ kit, phase }: JourneyState) => {
    const moves = kit.deck.map(({ move }) => move);
    expect(deckFault(moves, MOVES)).toBeUndefined();
    expect(kit.deck.every(({ level }) => level <= 5)).toBe(true);
    expect(kit.charms.every((id) => moves.includes(CHARMS[id].needs ?? 'splash'))).toBe(true);
    if (phase.kind === 'rival' || phase.kind === 'over') return;
    const offered = phase.kind === 'battle' ? phase.battle.hand : phase.rewards;
    expect(new Set(offered.map((each) => JSON.stringify(each))).size).toBe(3);
  };
  fc.assert(
    fc.property(seeds, picks, (seed, list) => {
      const { state, run } = playJourney(seed, { player: playerOf(list, watch) });
      expect(state.results).toHaveLength(5);
      expect(run.inputs.length).toBeLessThanOrEqual(journeyRules.inputLimit);
      expect(Number.isInteger(run.score)).toBe(true);
    }),
    { ...PROPERTY_RUNS, numRuns: 100 },
  );
});

it("never lets one battle's cards shift the next one's luck", () => {
  fc.assert(
    fc.property(seeds, picks, (seed, list) => {
      const other = playerOf(list);
      const [first, second] = [sensiblePick, other].map((cards) => {
        const player = (state: JourneyState) => (state.phase.kind === 'battle' ? cards(state) : 0);
        const until = ({ results, phase }: JourneyState) =>
          results.length === 2 && phase.kind === 'battle';
        return playJourney(seed, { player, until }).state.phase;
      });
      expect(first).toEqual(second);
    }),
    PROPERTY_RUNS,
  );
});

it('scores a win by its bounty, half the HP left and the turns saved', () => {
  const { state, battle } = firstBattle();
  expect([battle.turn, battle.player.hp]).toEqual([1, 200]);
  Object.assign(battle, { turn: 7, hand: [{ move: 'hydro-pump', level: 0 }] });
  [battle.player.hp, battle.cpu.hp] = [131, 1];
  journeyRules.step(state, 0);
  expect(state.results[0]!.points).toEqual({ bounty: 200, hp: 65, speed: 16 * 15 });
  expect([journeyRules.score(state), state.phase.kind]).toEqual([505, 'reward']);
});

it('loses after 40 turns, scores the damage done, and goes on', () => {
  const { state, battle } = firstBattle();
  Object.assign(battle, { turn: 39, hand: [{ move: 'splash', level: 0 }], cpuNext: 'splash' });
  battle.cpu.hp = battle.cpu.maxHp / 2;
  journeyRules.step(state, 0);
  expect(state.results[0]).toMatchObject({ isOutOfTurns: true, turns: 20 });
  expect([journeyRules.score(state), state.phase.kind]).toEqual([75, 'reward']);
});

it('the crown trades 40 HP for 30% more bounty', () => {
  const { state, battle } = firstBattle((now) => (now.kit = { ...now.kit, charms: ['crown'] }));
  battle.hand = [{ move: 'hydro-pump', level: 0 }];
  battle.cpu.hp = 1;
  journeyRules.step(state, 0);
  expect(state.results[0]!.points).toMatchObject({ bounty: 260, hp: 80 });
});
