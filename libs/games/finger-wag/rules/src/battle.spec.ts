import { createRandom } from '@breakroom/engine';
import { numberedSeed } from '@breakroom/testing';
import { forecast, playCard, startBattle, viewOf, type Battle, type BattleEvent } from './battle';
import type { Difficulty } from './difficulties';
import { newFighter, type Fighter } from './fighter';
import { GAUNTLET_DECK } from './gauntlet';
import { MOVE_IDS, type MoveId } from './moves';
import { classicSetup } from './setup';

interface Script {
  level?: number;
  /** The CPU's reply. */
  cpuNext?: MoveId;
  player?: Partial<Fighter>;
  cpu?: Partial<Fighter>;
  difficulty?: Difficulty;
  turn?: number;
  seed?: number;
}

/** The player's turn with one card in hand, played until the next pick. */
function play(
  move: MoveId,
  {
    level = 0,
    cpuNext = 'splash',
    difficulty = 'easy',
    turn = 1,
    seed = 1,
    ...fighters
  }: Script = {},
) {
  const started = startBattle(
    createRandom(numberedSeed(seed)),
    classicSetup(difficulty, GAUNTLET_DECK),
  );
  const battle: Battle = {
    ...started,
    player: { ...newFighter({ hp: 200, power: 10 }), ...fighters.player },
    cpu: { ...newFighter({ hp: started.cpu.maxHp, power: started.cpu.power }), ...fighters.cpu },
    hand: [{ move, level }],
    turn,
    cpuNext,
  };
  const promised = forecast(battle, { move, level });
  const events: BattleEvent[] = [];
  playCard(battle, 0, (event) => events.push(event));
  return { ...battle, promised, events, story: events.map(({ side, type }) => `${side} ${type}`) };
}

describe('an attack', () => {
  it.each([
    ['tackle', [40, 44, 48, 52, 56, 60]],
    ['thunderbolt', [70, 77, 84, 91, 98, 105]],
    ['hydro-pump', [100, 110, 120, 130, 140, 150]],
    ['hyper-beam', [120, 132, 144, 156, 168, 180]],
  ] as const)('%s deals %j by level, as its card promises', (move, amounts) => {
    const outcomes = amounts.map((_, level) => play(move, { level, difficulty: 'hard' }));
    expect(outcomes.map(({ events }) => 400 - events[0]!.view.cpu.hp)).toEqual(amounts);
    expect(outcomes.map(({ promised }) => promised)).toEqual(
      amounts.map((amount) => ({ kind: 'damage', amount })),
    );
  });

  it.each([
    ['easy', 180, 70],
    ['medium', 300, 84],
    ['hard', 400, 105],
  ] as const)('on %s, a CPU of %i HP deals %i with Thunderbolt', (difficulty, hp, damage) => {
    expect(play('splash', { difficulty, cpuNext: 'thunderbolt' })).toMatchObject({
      cpu: { hp },
      player: { hp: 200 - damage },
    });
  });

  it('adds 10 for each Leer stack, after multiplying', () => {
    expect(
      play('splash', { difficulty: 'hard', cpuNext: 'tackle', player: { leerStacks: 2 } }).player
        .hp,
    ).toBe(120);
  });

  it("that takes the last HP wins before the attacker's poison strikes", () => {
    expect(play('tackle', { cpu: { hp: 30 }, player: { hp: 10, isPoisoned: true } })).toMatchObject(
      {
        winner: 'player',
        cpu: { hp: 0 },
        player: { hp: 10 },
        hand: [],
      },
    );
  });
});

it('Shadow Ball deals nothing, even through Leer', () => {
  expect(play('shadow-ball', { level: 5, cpu: { leerStacks: 3 } }).cpu.hp).toBe(180);
});

it.each([false, true])('Hyper Beam costs the next turn (blocked: %s)', (isShielded) => {
  expect(play('hyper-beam', { cpu: { isShielded } }).story.slice(0, 4)).toEqual([
    'player move',
    'cpu move',
    'player recharge',
    'cpu move',
  ]);
});

it('Leer stacks', () => {
  expect(play('leer', { cpu: { leerStacks: 1 } }).cpu.leerStacks).toBe(2);
});

it.each([
  [100, 160],
  [170, 200],
])('Recover takes %i HP to %i', (hp, after) => {
  expect(play('recover', { player: { hp } }).player.hp).toBe(after);
});

describe('poison', () => {
  it("strikes at the end of its bearer's turn, and does not stack", () => {
    expect(play('toxic')).toMatchObject({
      cpu: { hp: 160 },
      story: ['player move', 'cpu move', 'cpu poison', 'player deal'],
    });
    expect(play('toxic', { cpu: { isPoisoned: true } }).cpu.hp).toBe(160);
  });

  it('strikes during a recharge and through a shield', () => {
    expect(play('splash', { cpu: { isPoisoned: true, isRecharging: true } }).cpu.hp).toBe(160);
    expect(play('protect', { player: { isPoisoned: true } }).player.hp).toBe(180);
  });

  it('can lose the battle', () => {
    expect(play('splash', { player: { hp: 20, isPoisoned: true } }).winner).toBe('cpu');
  });

  it.each([0, 1, 2, 3, 4, 5])(
    'is cured by Refresh at level %i, which heals 10 a level either way',
    (level) => {
      for (const isPoisoned of [true, false]) {
        expect(play('refresh', { level, player: { hp: 100, isPoisoned } }).player).toMatchObject({
          hp: 100 + 10 * level,
          isPoisoned: false,
        });
      }
      expect(play('refresh', { level }).player.hp).toBe(200);
    },
  );
});

describe('Protect', () => {
  it.each(['hydro-pump', 'leer', 'toxic'] as const)(
    'blocks %s, and drops when the next turn begins',
    (cpuNext) => {
      expect(play('protect', { cpuNext }).player).toMatchObject({
        hp: 200,
        leerStacks: 0,
        isPoisoned: false,
        isShielded: false,
        isChained: true,
      });
    },
  );

  it.each([0, 1, 2, 3, 4, 5])('twice in a row works %i times in ten at that level', (level) => {
    const tries = Array.from({ length: 2000 }, (_, seed) =>
      play('protect', { level, seed, player: { isChained: true } }),
    );
    expect(
      tries.filter(({ events }) => events[0]!.view.player.isShielded).length / 200,
    ).toBeCloseTo(level, 0);
  });
});

it.each(['recover', 'leer', 'toxic', 'splash', 'shadow-ball'] as const)(
  'an upgrade to %s changes no outcome',
  (move) => {
    const { player, cpu } = play(move, { player: { hp: 50 } });
    expect(play(move, { level: 5, player: { hp: 50 } })).toMatchObject({ player, cpu });
  },
);

it('the tell shows before four moves, and never during a recharge', () => {
  const battle = play('splash');
  const told = (isRecharging: boolean) =>
    MOVE_IDS.filter(
      (cpuNext) => viewOf({ ...battle, cpuNext, cpu: { ...battle.cpu, isRecharging } }).hasTell,
    );
  expect([told(false), told(true)]).toEqual([
    ['thunderbolt', 'hyper-beam', 'hydro-pump', 'shadow-ball'],
    [],
  ]);
});

it('the player loses after 100 turns', () => {
  expect(play('splash', { turn: 98 })).toMatchObject({ winner: null, turn: 100 });
  expect(play('splash', { turn: 99 })).toMatchObject({
    winner: 'cpu',
    story: ['player move', 'cpu move', 'cpu out-of-turns'],
  });
});
