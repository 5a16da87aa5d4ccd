import { rules3x3 } from '@breakroom/2048/rules';
import { play2048 } from '../play-2048';
import { numberedSeed } from '../vectors';
import type { ApiClient } from './client';

export const NOW = '2030-03-05T12:00+09:00';
export const TODAY = '2030-03-05';

export const DAILY_SEED = numberedSeed(7778);

/** Gives a board a known seed, as moving a site does. */
export const giveSeed = (server: ApiClient, game = '2048-3x3', day = TODAY, seed = DAILY_SEED) =>
  server.admin(
    'POST',
    '/import',
    JSON.stringify({ version: 1, boards: [{ game, day, seed, closed: false }], scores: [] }),
  );

/** For the board of `giveSeed`. */
export const dailyRun = (moves: number) => ({
  day: TODAY,
  ...play2048(DAILY_SEED, moves, rules3x3),
});

/** Posts a run of 2048 as a signed-in player, or with `day` one of 3×3. */
export const postAs = (server: ApiClient, user: string, name: string, run: object, team = '') =>
  server.post(
    JSON.stringify({ name, ...run }),
    'application/json',
    'day' in run ? '2048-3x3' : '2048',
    {
      'X-User': user,
      'X-Team': encodeURIComponent(team),
    },
  );

export const read = async (server: ApiClient, path: string, headers = {}) =>
  (await server.request(`/api/v1/${path}`, { headers })).body;

export const findPlayers = async (server: ApiClient, text = '') =>
  (await server.admin('GET', `/admin/players?q=${encodeURIComponent(text)}`)).body.players;

export const change = async (server: ApiClient, user: string, fields: object) =>
  server.admin(
    'PATCH',
    `/admin/players/${(await findPlayers(server, user))[0].id}`,
    JSON.stringify(fields),
  );
