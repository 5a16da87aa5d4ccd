import {
  GAUNTLET_RUNS,
  SIZE_RUNS_2048,
  playBricks,
  playJourney,
  playRush,
} from '@breakroom/testing';
import { newFolder, problem, savedScoresIn } from '@breakroom/testing/api';
import { startServer, type Server } from '../../test/server';

describe("2048's sizes", () => {
  let server: Server;
  beforeAll(async () => {
    server = await startServer();
  });

  it.each(SIZE_RUNS_2048)('takes the $game run $seed for $score alone', async (run) => {
    const submit = (score: number) =>
      server.post(JSON.stringify({ name: 'Ada', ...run, score }), 'application/json', run.game);
    expect(await submit(run.score + 4)).toMatchObject(problem(422, `replay gives ${run.score}.`));

    const { status, body: entry } = await submit(run.score);
    expect([status, entry]).toMatchObject([201, { game: run.game, score: run.score }]);
    expect((await server.request(`/api/v1/scores/${entry.id}/replay`)).body).toEqual(run);

    const board = await server.request(`/api/v1/games/${run.game}/scores?limit=100`);
    expect(board.body.entries).toContainEqual(entry);
    expect((await server.scores()).entries).toEqual([]);
  });
});

describe('Brick Breaker', () => {
  const { run } = playBricks(1, { until: () => false, givesUp: ({ stage }) => stage === 3 });
  const folder = newFolder();
  let server: Server;

  beforeAll(async () => {
    server = await startServer({ dataDir: folder });
  });

  const submit = (change = {}) =>
    server.post(
      JSON.stringify({ name: '홍길동', ...run, ...change }),
      'application/json',
      'brick-breaker',
    );

  it('replays a whole game, and keeps it in the file and on its own board', async () => {
    expect(await submit({ score: run.score + 10 })).toMatchObject(
      problem(422, `replay gives ${run.score}`),
    );
    expect(await submit()).toMatchObject({
      status: 201,
      body: { game: 'brick-breaker', verified: true },
    });
    expect(savedScoresIn(folder)).toMatchObject([
      { game: 'brick-breaker', name: '홍길동', score: run.score },
    ]);
    expect((await server.scores()).entries).toEqual([]);
  });

  it.each([
    ['is cut', run.inputs.slice(0, 400), 400, 'cannot be read'],
    ['is not base64', '잘못된 기록', 400, 'cannot be read at input 1'],
    ['is empty', '', 400, 'cannot be read'],
    [
      'unpacks to four billion ticks',
      'C//'.repeat(1_000_000) + 'AAAA',
      422,
      'over the limit of 864000',
    ],
  ])('refuses a log that %s', async (_, inputs, status, detail) => {
    expect(await submit({ inputs })).toMatchObject(problem(status, detail));
  });
});

describe('Brick Rush', () => {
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
      problem(
        422,
        `illegal at input ${game.inputs.length + 1}. One of three perks is picked after`,
      ),
    );
  });

  it("refuses Classic's log, and says whose it is", async () => {
    const classic = playBricks(1, { until: ({ score }) => score > 0 }).run;
    expect(await submit(classic)).toMatchObject(
      problem(400, 'A Classic log belongs to brick-breaker'),
    );
  });
});

describe('the Gauntlet', () => {
  let server: Server;
  beforeAll(async () => {
    server = await startServer();
  });

  const submit = (run: object) =>
    server.post(
      JSON.stringify({ name: 'Ada', rules: 1, ...run }),
      'application/json',
      'finger-wag',
    );

  it.each(GAUNTLET_RUNS)(
    'takes the Gauntlet run $seed for $score alone, and never for 0',
    async (run) => {
      expect(await submit({ ...run, score: run.score + 1 })).toMatchObject(
        problem(422, `replay gives ${run.score}`),
      );
      expect(await submit(run)).toMatchObject(
        run.score > 0
          ? { status: 201, body: { score: run.score, verified: true } }
          : problem(422, '"score" is 0'),
      );
    },
  );
});

describe('Journey', () => {
  let server: Server;
  beforeAll(async () => {
    server = await startServer();
  });

  const submit = (run: object) =>
    server.post(JSON.stringify({ name: 'Ada', ...run }), 'application/json', 'finger-wag-journey');

  it('raises a journey that was posted part-way, for the score that its replay gives', async () => {
    const { run } = playJourney(1);
    const early = await submit(
      playJourney(1, { until: ({ results }) => results.length === 2 }).run,
    );
    expect(early).toMatchObject({ status: 201, body: { verified: true } });
    expect(await submit({ ...run, score: run.score + 1 })).toMatchObject(
      problem(422, `replay gives ${run.score}`),
    );
    expect(await submit(run)).toMatchObject({ body: { id: early.body.id, score: run.score } });
  });

  it('refuses a rival that was not on offer', async () => {
    const { run } = playJourney(2, {
      until: ({ results, phase }) => results.length === 1 && phase.kind === 'rival',
    });
    expect(await submit({ ...run, inputs: `${run.inputs}2` })).toMatchObject(
      problem(422, 'not on offer'),
    );
  });
});
