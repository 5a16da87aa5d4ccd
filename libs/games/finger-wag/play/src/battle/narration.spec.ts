import { TestBed } from '@angular/core/testing';
import { replay } from '@breakroom/engine';
import {
  gauntletRules,
  journeyRules,
  type BattleEvent,
  type Card,
  type Fighter,
  type MoveId,
} from '@breakroom/finger-wag/rules';
import { GAUNTLET_RUNS, playJourney } from '@breakroom/testing';
import { describeNow } from '../describe-move';
import { injectTexts } from '../i18n';
import { withParticles } from '../i18n/particles';
import { announce, report } from './narration';

const EVENTS: BattleEvent[] = [];
for (const run of GAUNTLET_RUNS) replay(gauntletRules, run, (event) => EVENTS.push(event));
for (let seed = 0; seed < 60; seed++)
  replay(journeyRules, playJourney(seed).run, (event) => EVENTS.push(event));

function textsIn(language: string) {
  history.replaceState(null, '', `/?lang=${language}`);
  return TestBed.runInInjectionContext(injectTexts);
}

it.each([
  ['누비은(는) 밤톨을(를)', '누비는 밤톨을'],
  ['밤톨은(는) 누비을(를)', '밤톨은 누비를'],
  ['누비이(가) 밤톨이(가)', '누비가 밤톨이'],
  ['R2이(가) Sam이(가)', 'R2가 Sam이'],
])('resolves %s to %s', (text, resolved) => {
  expect(withParticles(text)).toBe(resolved);
});

it('gives each name in the Korean log its particle, and leaves no placeholder', () => {
  const t = textsIn('ko');
  const lines = [
    ...new Set(EVENTS.flatMap((event) => [...announce(event, t), ...report(event, t)])),
  ];

  expect(lines.filter((line) => /[({]|누비[이을은]|밤톨[가를는]/.test(line))).toEqual([]);
  expect(lines).toEqual(
    expect.arrayContaining([
      '누비는 손가락을 흔들어 파괴광선을 썼다!',
      '밤톨은 손가락을 흔들어 10만볼트를 썼다!',
      '스르르가 길을 막아섰다!',
      '버섯돌은 맹독에 걸렸다!',
      '밤톨이 쓰러졌다. 누비의 승리!',
    ]),
  );
});

it.each<[MoveId, number, Partial<Fighter>, Partial<Fighter>, string]>([
  ['tackle', 1, {}, { leerStacks: 2 }, '64 damage'],
  ['tackle', 0, {}, { hp: 40 }, '40 damage|Wins the battle!'],
  ['hyper-beam', 0, {}, { isShielded: true }, 'Will be blocked|Then rest a turn'],
  ['recover', 0, { hp: 175 }, {}, '+25 HP'],
  ['recover', 0, {}, {}, 'HP is full'],
  ['protect', 0, { isChained: true }, {}, 'Fails if used again'],
  ['protect', 3, { isChained: true }, {}, '30% to block again'],
  ['protect', 0, {}, { isRecharging: true }, 'Nothing to block: the foe rests'],
  ['toxic', 0, {}, { isPoisoned: true }, 'Already poisoned'],
  ['refresh', 2, { hp: 50, isPoisoned: true }, {}, 'Cures poison|+20 HP'],
  ['hyper-beam', 0, { traits: ['battery'] }, {}, '120 damage'],
  ['leer', 0, { traits: ['monocle'] }, {}, 'Your hits +30'],
  ['toxic', 0, { traits: ['fang'] }, {}, 'Poison: 35 a turn'],
  ['shadow-ball', 1, {}, { type: 'ghost' }, '77 damage'],
  ['shadow-ball', 0, {}, {}, 'No effect on this foe'],
])('a card of %s at level %i, with %j against %j, says %s', (move, level, player, cpu, text) => {
  const { view } = EVENTS[0]!;
  const card: Card = { move, level };
  const now = { ...view, player: { ...view.player, ...player }, cpu: { ...view.cpu, ...cpu } };
  expect(describeNow(card, now, textsIn('en')).join('|')).toBe(text);
});

it("gives the total of Leer's stacks", () => {
  const third = EVENTS.find(({ view }) => view.player.leerStacks === 3)!;
  expect(report(third, textsIn('en'))).toEqual(['Nubi takes 10 more from every hit (30 in all).']);
});
