import { playBricks, playRush } from '@breakroom/testing';
import { problem, startServer, type Server } from './server';

const { run } = playRush(1);
const atOffer = playRush(1, { until: ({ phase }) => phase === 'clear' });
const inFlight = playRush(1, { until: ({ score }) => score > 0 });
let server: Server;

beforeAll(async () => {
  server = await startServer();
});

const submit = (change = {}) =>
  server.post(
    JSON.stringify({ name: '홍길동', ...run, ...change }),
    'application/json',
    'brick-rush',
  );

/** The log with these codes before its end. */
const followedBy = ({ inputs }: { inputs: string }, codes: string) => {
  const text = `${inputs.replace(/A{1,4}$/, '')}${codes}A`;
  return text.padEnd(Math.ceil(text.length / 4) * 4, 'A');
};

it("replays a whole game, and keeps it off Classic's board", async () => {
  expect(await submit({ score: run.score + 1 })).toMatchObject(
    problem(422, `replay gives ${run.score}`),
  );
  expect(await submit()).toMatchObject({
    status: 201,
    body: { game: 'brick-rush', verified: true },
  });
  expect((await server.request('/api/v1/games/brick-breaker/scores')).body.entries).toEqual([]);
});

it.each([
  ['a fourth perk', atOffer, 'DD'],
  ['a tick in place of a pick', atOffer, 'n'],
  ['a perk in the middle of a wave', inFlight, 'DA'],
])('refuses %s, and says where and why', async (_, game, codes) => {
  expect(await submit({ inputs: followedBy(game.run, codes) })).toMatchObject(
    problem(422, `illegal at input ${game.inputs.length + 1}. One of three perks is picked after`),
  );
});

it("refuses Classic's log, and says whose it is", async () => {
  const classic = playBricks(1, { until: ({ score }) => score > 0 }).run;
  expect(await submit(classic)).toMatchObject(
    problem(400, 'A Classic log belongs to brick-breaker'),
  );
});
