import { ball, catchItem, run, scene, standing, under43 } from '../../test/rush-scene';
import { paddleWidthOf } from './items';

const holding = { type: 'normal', item: 'net' } as const;

it.each([
  [240, 1],
  [400, 0],
])('drops an item from its brick, and with the paddle at %i gains %i', (paddleX, nets) => {
  const state = scene({ bricks: { 43: holding }, balls: [under43()] });
  run(state, 1);
  expect(state.drops).toMatchObject([{ kind: 'net', x: 210 }]);
  state.balls = scene().balls;
  run(state, 200, paddleX);
  expect([state.nets, state.drops]).toEqual([nets, []]);
});

it('Split makes three of each ball, all going their own ways, up to 12', () => {
  const state = scene({ balls: [ball(240, 500)] });
  const counts = [1, 2, 3].map(() => (catchItem(state, 'split'), state.balls.length));
  expect(counts).toEqual([3, 9, 12]);
  expect(state.balls.slice(0, 3).map(({ dx }) => Math.sign(dx))).toEqual([0, -1, 1]);
});

describe('the paddle', () => {
  it.each([
    [['wide'], 144],
    [['dare'], 64],
    [['wide', 'dare'], 96],
    [['dare', 'wide'], 96],
    [['wide', 'wide'], 144],
  ] as const)('with %j is %i wide, for a time', (items, width) => {
    const state = scene();
    catchItem(state, ...items);
    expect(paddleWidthOf(state)).toBe(width);
    run(state, 12 * 60);
    expect(paddleWidthOf(state)).toBe(96);
  });

  it('is pushed off the wall by Wide, and by the end of Dare', () => {
    const state = scene({ paddleX: 48 });
    catchItem(state, 'wide');
    expect(state.paddleX).toBe(72);
    Object.assign(state.timers, { wide: 0, dare: 2 });
    expect([1, 2].map(() => (run(state, 1, 480), state.paddleX))).toEqual([448, 432]);
  });
});

it('Dare doubles the points', () => {
  const state = scene({ bricks: { 43: 'special' }, balls: [ball(210, 279)] });
  catchItem(state, 'dare');
  run(state, 1);
  expect(state).toMatchObject({ score: 100, sources: { bricks: 50, boosts: 50 } });
});

describe('Bomb', () => {
  it('breaks the eight bricks around the next hit, hard or not, and only once', () => {
    const bricks = {
      43: 'hard',
      34: 'hard',
      36: 'normal',
      42: 'normal',
      45: 'normal',
      27: 'normal',
    } as const;
    const state = scene({ bricks, balls: [ball(210, 279)] });
    catchItem(state, 'bomb');
    run(state, 1);
    expect([standing(state), state.bombs, state.score]).toEqual([[27, 45], 0, 70]);
  });

  it("beside a bomb's brick drops that bomb, and sets off nothing more", () => {
    const bricks = { 43: 'normal', 44: { type: 'normal', item: 'bomb' }, 45: 'normal' } as const;
    const state = scene({ bricks, balls: [under43()], bombs: 1 });
    run(state, 1);
    expect([standing(state), state.drops]).toMatchObject([[45], [{ kind: 'bomb' }]]);
  });

  it('at the edge does not reach round to the other side', () => {
    const state = scene({
      bricks: { 40: 'normal', 39: 'normal', 47: 'normal' },
      balls: [ball(30, 272)],
      bombs: 1,
    });
    run(state, 1);
    expect(standing(state)).toEqual([39, 47]);
  });
});

it('Fire passes through what it breaks, and bounces off what it only cracks', () => {
  const state = scene({
    bricks: { 43: 'normal', 44: 'normal', 35: 'special', 27: 'hard' },
    balls: [ball(238, 279)],
  });
  catchItem(state, 'fire');
  run(state, 12);
  expect([standing(state), state.bricks[27]!.isCracked, state.balls[0]!.dy]).toEqual([
    [27],
    true,
    7,
  ]);
});

it('Laser fires from both ends by itself, six times', () => {
  const column = (first: number) =>
    [0, 1, 2, 3, 4, 5, 6, 7].map((row) => [first + row * 8, 'normal']);
  const state = scene({ bricks: Object.fromEntries([...column(3), ...column(4)]) });
  catchItem(state, 'laser');
  run(state, 600);
  expect(standing(state)).toEqual([3, 4, 11, 12]);
});

it('Net returns one ball', () => {
  const state = scene({ balls: [ball(20, 690, 0, 7), ball(40, 660, 0, 7)] });
  catchItem(state, 'net');
  expect(run(state, 20)).toEqual([{ type: 'net', x: 20 }]);
  expect([state.balls, state.lives]).toMatchObject([[{ x: 20, dy: -7 }], 3]);
});

it('a lost life ends timed items and keeps a bomb', () => {
  const state = scene({ balls: [ball(20, 758, 0, 7)] });
  catchItem(state, 'wide', 'bomb');
  run(state, 1);
  expect(state).toMatchObject({ lives: 2, timers: { wide: 0 }, bombs: 1 });
});
