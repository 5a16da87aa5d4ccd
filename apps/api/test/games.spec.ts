import { read } from '@breakroom/testing/api';
import { readFileSync } from 'node:fs';
import { startServer } from './command';

it('lists the games', async () => {
  const server = await startServer();
  expect((await server.request('/api/v1/games')).body).toEqual([
    { id: '2048', family: '2048', rules: 1, title: { ko: '2048', en: '2048' } },
    {
      id: 'brick-breaker',
      family: 'brick-breaker',
      rules: 1,
      title: { ko: '벽돌 깨기', en: 'Brick Breaker' },
    },
    {
      id: 'finger-wag',
      family: 'finger-wag',
      rules: 1,
      title: { ko: '손가락 흔들기 대전', en: 'Finger Wag Battle' },
    },
    { id: '2048-3x3', family: '2048', rules: 1, title: { ko: '2048 3×3', en: '2048 3×3' } },
    { id: '2048-5x5', family: '2048', rules: 1, title: { ko: '2048 5×5', en: '2048 5×5' } },
    {
      id: 'brick-rush',
      family: 'brick-breaker',
      rules: 1,
      title: { ko: '브릭 러시', en: 'Brick Rush' },
    },
    {
      id: 'finger-wag-journey',
      family: 'finger-wag',
      rules: 1,
      title: { ko: '손가락 흔들기 여정', en: 'Finger Wag Journey' },
    },
  ]);
});

it('gives a known run of every mode its known score', async () => {
  const server = await startServer();
  const runs = JSON.parse(readFileSync('libs/testing/fixtures/every-mode.json', 'utf8'));
  for (const { id } of await read(server, 'games')) {
    const run = runs.find(({ game }: { game: string }) => game === id);
    expect(await server.submitTo(id, { name: 'Ada', ...run })).toMatchObject({
      status: 201,
      body: { game: id, score: run.score },
    });
  }
});
