import { RUNS_2048, play2048 } from '@breakroom/testing';
import { knownSubmission, problem } from '@breakroom/testing/api';
import { startServer, type Server } from '../../test/server';

let server: Server;
beforeAll(async () => {
  server = await startServer();
});

describe.each(RUNS_2048.map(({ seed }, index) => ({ seed, index })))(
  'the known game $seed',
  ({ index }) => {
    const submission = knownSubmission(index, '홍길동');
    const { name, ...run } = submission;

    it('is refused with any other score', async () => {
      for (const score of [1, run.score - 4, run.score + 1, run.score + 4, run.score * 2]) {
        expect(await server.submit({ ...submission, score })).toMatchObject(
          problem(422, `"score" is ${score}, but the replay gives ${run.score}.`),
        );
      }
    });

    it('is accepted with its own, and can be read back', async () => {
      const before = new Date().toISOString();
      const { status, body: entry } = await server.submit(submission);

      expect(status).toBe(201);
      expect(entry).toEqual({
        id: expect.stringMatching(/^[0-9a-f]{16}$/),
        playerId: expect.stringMatching(/^[0-9a-f]{32}$/),
        game: '2048',
        rank: expect.any(Number),
        name,
        score: run.score,
        date: expect.stringMatching(/^\d{4}-.+Z$/),
        verified: true,
      });
      expect(entry.date >= before).toBe(true);
      expect((await server.request(`/api/v1/scores/${entry.id}`)).body).toEqual(entry);
      expect((await server.request(`/api/v1/scores/${entry.id}/replay`)).body).toEqual({
        game: '2048',
        ...run,
      });
    });
  },
);

describe('a seed that is already on the board', () => {
  it('is raised under the same id by its player, and never lowered', async () => {
    const early = { name: 'Grace', ...play2048(1, 20) };
    const late = { name: 'ＧＲＡＣＥ', ...play2048(1, 60) };
    const { body: first } = await server.submit(early);

    expect(await server.submit(early)).toMatchObject({ status: 200, body: first });
    const raised = await server.submit(late);
    expect(raised).toMatchObject({
      status: 200,
      body: { id: first.id, name: 'Grace', score: late.score },
    });
    expect(raised.body.date > first.date).toBe(true);
    expect(await server.submit(early)).toMatchObject({ status: 200, body: raised.body });
    expect((await server.request(`/api/v1/scores/${first.id}/replay`)).body.inputs).toBe(
      late.inputs,
    );
  });

  it('is refused to another player, even with a higher score', async () => {
    await server.submit({ name: 'Grace', ...play2048(2, 20) });
    expect(await server.submit({ name: 'Alan', ...play2048(2, 60) })).toMatchObject(
      problem(409, '"seed" belongs to a run by another player'),
    );
  });
});

describe('a refusal', () => {
  const valid = knownSubmission(0, 'Refused');

  afterAll(async () => {
    if ((await server.scores('name=Refused')).entries.length > 0)
      throw new Error('A refused run was stored.');
  });

  it.each([
    [400, '"name" is missing', { name: undefined }],
    [400, '"name" must be text', { name: 7 }],
    [400, '"name" must have at least one visible character', { name: ' \u200b' }],
    [400, '"name" must be at most 24 characters', { name: '가'.repeat(25) }],
    [400, '"name" must not contain control', { name: 'a\u202eb' }],
    [400, '"rules" must be a whole number', { rules: '1' }],
    [400, '"seed" is missing', { seed: undefined }],
    [400, '"seed" must be 32 lower-case hex digits', { seed: 'A'.repeat(32) }],
    [400, '"inputs" must be text', { inputs: ['L'] }],
    [400, '"inputs" cannot be read at input 2', { inputs: 'Ux' }],
    [400, '"score" must be a whole number', { score: '736' }],
    [400, '"score" must be a whole number', { score: 736.5 }],
    [400, '"score" must be a whole number, 0 or more', { score: -4 }],
    [400, '"day" must be a date', { day: '2030-02-30' }],
    [422, '"day" is not accepted', { day: '2030-01-31' }],
    [422, '"rules" is 2, but this server plays version 1', { rules: 2 }],
    [422, '"score" is 0', { inputs: '', score: 0 }],
    [422, '"inputs" is illegal at input', { inputs: 'U'.repeat(60) }],
    [422, 'at input 89, after the game has ended', { inputs: `${valid.inputs}L` }],
    [422, 'after the game has ended', { inputs: valid.inputs + 'LR'.repeat(2_000_000) }],
  ])('is %i and says: %s', async (status, detail, change) => {
    expect(await server.submit({ ...valid, ...change })).toMatchObject(problem(status, detail));
  });

  it('tells a bare score why a run is needed', async () => {
    expect(await server.submit({ name: 'Refused', score: 9000 })).toMatchObject(
      problem(400, /replays the run.*\/import/),
    );
  });

  it.each([
    ['', 'not valid JSON'],
    ['{"name":', 'not valid JSON'],
    ['null', 'The body must be a JSON object'],
    ['[]', 'The body must be a JSON object'],
    [Buffer.from('{"name":"\xc8\xab"}\xff', 'latin1'), 'not valid UTF-8'],
  ])('of the body %j is 400', async (body, detail) => {
    expect(await server.post(body)).toMatchObject(problem(400, detail));
  });

  it('of an unknown game is 404', async () => {
    expect(await server.post(JSON.stringify(valid), 'application/json', 'chess')).toMatchObject(
      problem(404, '"game" must be one of: 2048'),
    );
  });

  it('of a body over 4 MB is 413', async () => {
    expect(await server.submit({ ...valid, inputs: 'L'.repeat(4 * 1024 * 1024) })).toMatchObject(
      problem(413, '4 MB'),
    );
  });

  it.each(['text/plain', 'application/x-www-form-urlencoded', 'application/jsonp'])(
    'of %s is 415',
    async (type) => {
      const reply = await server.post(JSON.stringify(valid), type);
      expect(reply).toMatchObject(problem(415, '"Content-Type" must be application/json'));
      expect(reply.headers.get('Content-Type')).toMatch(/^application\/problem\+json/);
    },
  );
});

it('takes a body with a charset and a BOM, and stores the name composed and trimmed', async () => {
  const body = JSON.stringify({ name: ' 김철수 '.normalize('NFD'), ...play2048(3, 20) });
  expect(await server.post(`\ufeff${body}`, 'application/json; charset=utf-8')).toMatchObject({
    status: 201,
    body: { name: '김철수' },
  });
});
