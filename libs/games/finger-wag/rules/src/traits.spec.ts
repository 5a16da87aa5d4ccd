import { createRandom } from '@breakroom/engine';
import { numberedSeed } from '@breakroom/testing';
import { forecast, playCard, startBattle, type BattleEvent } from './battle';
import { endingOf } from './ending';
import { GAUNTLET_DECK } from './gauntlet';
import { CHARM_IDS, RIVAL_IDS, type CharmId, type RivalId } from './ids';
import type { MoveId } from './moves';
import { RIVALS } from './rivals';
import { classicSetup } from './setup';

/** Plays rounds written as `card/reply`, from the given HP. The rival's full HP is 400. */
function fight(traits: (CharmId | RivalId)[], rounds: string, [hp, rivalHp] = [200, 400]) {
  const battle = startBattle(createRandom(numberedSeed(1)), {
    ...classicSetup(
      'easy',
      GAUNTLET_DECK,
      RIVAL_IDS.find((id) => traits.includes(id)),
    ),
    charms: CHARM_IDS.filter((id) => traits.includes(id)).reverse(),
    cpu: { hp: 400, power: 10 },
    hasToss: false,
  });
  battle.player.hp = hp;
  battle.cpu.hp = rivalHp;
  const events: BattleEvent[] = [];
  for (const round of rounds.split(' ')) {
    const [move, reply = 'splash'] = round.split('/') as [MoveId, MoveId?];
    Object.assign(battle, { hand: [{ move, level: 0 }], cpuNext: reply });
    const promised = forecast(battle, { move, level: 0 });
    const from = events.length;
    playCard(battle, 0, (event) => events.push(event));
    expect(events[from]).toMatchObject({ outcome: promised });
  }
  const acted = events.flatMap((event) => (event.type === 'move' && event.outcome.traits) || []);
  return { battle, events, acted, hps: [battle.player.hp, battle.cpu.hp] };
}

it.each<[CharmId | RivalId, string, [number, number], number[], number[]]>([
  ['puddle', 'leer splash/protect splash', [200, 400], [200, 400], [200, 350]],
  ['fang', 'toxic splash', [200, 400], [200, 360], [200, 330]],
  ['thorns', 'protect/hydro-pump splash protect/leer', [200, 400], [200, 400], [200, 350]],
  ['monocle', 'leer tackle', [200, 400], [200, 350], [200, 330]],
  ['herb', 'splash/toxic recover splash', [50, 400], [70, 400], [140, 400]],
  ['drum', 'splash/protect tackle tackle tackle', [200, 400], [200, 320], [200, 300]],
  ['feather', 'splash/hydro-pump', [90, 400], [0, 400], [1, 400]],
  ['ember', 'tackle/tackle tackle', [140, 400], [100, 320], [100, 304]],
  ['acorn', 'splash/tackle', [200, 400], [160, 400], [170, 400]],
  ['straw', 'tackle tackle', [185, 400], [185, 320], [200, 320]],
  ['bruiser', 'splash/tackle tackle/tackle', [200, 240], [120, 200], [112, 200]],
  ['poisoner', 'splash/toxic shadow-ball', [200, 400], [180, 400], [170, 330]],
  ['turtle', 'tackle toxic', [200, 400], [200, 340], [200, 350]],
  ['starer', 'splash/leer splash/tackle', [200, 400], [150, 400], [140, 400]],
  ['ghost', 'tackle thunderbolt shadow-ball', [200, 400], [200, 290], [200, 230]],
])('%s turns the battle "%s" from %j, and its end from %j to %j', (id, rounds, start, ...ends) => {
  const [plain, changed] = [fight([], rounds, start), fight([id], rounds, start)];
  expect([plain.hps, changed.hps]).toEqual(ends);
  expect([plain.acted, [...new Set(changed.acted)]]).toEqual([[], [id]]);
});

it('the battery saves the first rest of a battle, and not the second', () => {
  const rests = (rounds: string) =>
    fight(['battery'], rounds).events.filter(
      ({ type, side }) => type === 'recharge' && side === 'player',
    ).length;
  expect([rests('hyper-beam'), rests('hyper-beam hyper-beam')]).toEqual([0, 1]);
});

it('the feather acts once, and after the acorn, whichever was won first', () => {
  expect(fight(['feather'], 'splash/tackle splash/tackle', [30, 400]).battle.winner).toBe('cpu');
  expect(fight(['feather', 'acorn'], 'splash/tackle', [35, 400]).acted).toEqual(['acorn']);
});

it('thorns can win a battle on the rival’s turn', () => {
  const { battle, events } = fight(['thorns'], 'protect/hydro-pump', [200, 50]);
  expect([battle.winner, events.at(-1)!.type]).toEqual(['player', 'win']);
});

it("blocks Shadow Ball with a ghost's shield, and keeps the player immune to it", () => {
  expect(fight(['ghost'], 'splash/protect shadow-ball/shadow-ball').hps).toEqual([200, 400]);
});

it.each(RIVAL_IDS)('the %s plays every move of its deck, and no other', (rival) => {
  const used = new Set();
  for (let seed = 0; seed < 40; seed++) {
    const note = (event: BattleEvent) =>
      event.type === 'move' && event.side === 'cpu' && used.add(event.card.move);
    const setup = classicSetup('hard', GAUNTLET_DECK, rival);
    const battle = startBattle(createRandom(numberedSeed(seed)), setup, note);
    while (playCard(battle, 0, note));
  }
  expect(used).toEqual(new Set(RIVALS[rival].deck));
});

it('blames a defeat on the move that dealt most damage, with poison counted for Toxic', () => {
  const { battle } = fight([], 'splash/toxic tackle/tackle splash splash splash', [110, 400]);
  expect(endingOf(battle)).toMatchObject({
    isWon: false,
    isOutOfTurns: false,
    rivalHpLeft: 360,
    worst: { move: 'toxic', damage: 80 },
  });
});
