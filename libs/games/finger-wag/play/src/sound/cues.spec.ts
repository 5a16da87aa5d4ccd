import { MOVES, type BattleEvent } from '@breakroom/finger-wag/rules';
import { pitchClassesOf } from '@breakroom/testing';
import { cueOfImpact } from './cues';
import { KIT } from './kit';

const move = (id: string, outcome: object) =>
  ({ type: 'move', side: 'cpu', card: { move: id, level: 0 }, outcome }) as BattleEvent;

it('gives each move a sound of its own', () => {
  const sounds = Object.keys(MOVES).map((id) => cueOfImpact(move(id, { kind: 'nothing' }))!.sound);
  expect(new Set(sounds.map((name) => JSON.stringify(KIT.sounds[name].tones))).size).toBe(11);
});

it.each([
  [move('tackle', { kind: 'damage', amount: 69 }), { sound: 'tackle' }],
  [move('tackle', { kind: 'damage', amount: 70 }), { sound: 'tackle', vibration: [50] }],
  [move('hyper-beam', { kind: 'blocked' }), { sound: 'block' }],
  [move('shadow-ball', { kind: 'immune' }), { sound: 'fizzle' }],
  [
    { type: 'deal', view: { hasTell: true } },
    { sound: 'tell', delay: 0.15 },
  ],
  [{ type: 'deal', view: { hasTell: false } }, undefined],
  [{ type: 'win', side: 'player' }, { sound: 'victory' }],
  [{ type: 'out-of-turns', side: 'cpu' }, { sound: 'defeat' }],
])('sounds %j as %j', (event, cue) => {
  expect(cueOfImpact(event as BattleEvent)).toEqual(cue);
});

it('keeps the effects and the music in F major', () => {
  expect(pitchClassesOf(KIT)).toBe('C D E F G A Bb');
});
