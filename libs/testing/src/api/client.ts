import { ADMIN_TOKEN } from '../site/breakroom';
import { RUNS_2048 } from '../vectors';

export function knownSubmission(index: number, name = 'Ada') {
  const { seed, inputs, score } = RUNS_2048[index]!;
  return { name, rules: 1, seed, inputs, score };
}

/** Calls the server at `url`, which has no trailing slash. The game is 2048 unless one is named. */
export function apiClient(url: string) {
  async function request(path: string, init?: RequestInit) {
    const response = await fetch(`${url}${path}`, init);
    const text = await response.text();
    const isJson = text !== '' && response.headers.get('Content-Type')?.includes('json');
    return {
      status: response.status,
      headers: response.headers,
      body: isJson ? JSON.parse(text) : text,
    };
  }

  const post = (body: string | Buffer, type = 'application/json', game = '2048', headers = {}) =>
    request(`/api/v1/games/${game}/scores`, {
      method: 'POST',
      headers: { 'Content-Type': type, ...headers },
      body: body as BodyInit,
    });

  return {
    url,
    request,
    post,
    submit: (submission: unknown) => post(JSON.stringify(submission)),
    submitTo: (game: string, submission: unknown) =>
      post(JSON.stringify(submission), 'application/json', game),
    submitWith: (headers: object, submission: unknown) =>
      post(JSON.stringify(submission), 'application/json', '2048', headers),
    admin: (method: string, path: string, body?: string | Buffer) =>
      request(`/api/v1${path}`, {
        method,
        headers: { Authorization: `Bearer ${ADMIN_TOKEN}`, 'Content-Type': 'application/json' },
        body: body as BodyInit,
      }),
    scores: async (query = '') => (await request(`/api/v1/games/2048/scores?${query}`)).body,
  };
}

export type ApiClient = ReturnType<typeof apiClient>;

/** Matches a refusal, in `toMatchObject`. */
export function problem(status: number, detail: string | RegExp) {
  const matches =
    typeof detail === 'string' ? expect.stringContaining(detail) : expect.stringMatching(detail);
  return {
    status,
    body: { type: 'about:blank', title: expect.any(String), status, detail: matches },
  };
}
