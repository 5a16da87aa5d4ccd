import {
  dailyQuerySchema,
  exportQuerySchema,
  importQuerySchema,
  removalQuerySchema,
  scoreQuerySchema,
  streakQuerySchema,
  type replySchemas,
} from '@breakroom/scores/contract';
import type * as z from 'zod/mini';

export type SchemaName = keyof typeof replySchemas | 'Submission' | 'Export' | 'Import';

export interface Operation {
  readonly method: 'get' | 'post' | 'delete';
  readonly path: string;
  readonly summary: string;
  readonly isAdmin?: boolean;
  readonly query?: z.ZodMiniObject;
  readonly body?: SchemaName;
  readonly reply?: SchemaName;
  /** The successes, and the refusals that its parameters and guard do not already imply. */
  readonly statuses: Readonly<Record<number, string>>;
}

const NOBODY = 'It asks about the caller, and nobody is signed in.';
const NOT_JSON = 'The body is not application/json.';

export const OPERATIONS: Readonly<Record<string, Operation>> = {
  listGames: {
    method: 'get',
    path: '/games',
    summary: 'List the games',
    reply: 'Games',
    statuses: { 200: 'The games.' },
  },
  listScores: {
    method: 'get',
    path: '/games/{game}/scores',
    summary: 'Read a board',
    query: scoreQuerySchema,
    reply: 'ScorePage',
    statuses: { 200: 'A page, best first, with an ETag.', 401: NOBODY },
  },
  submitScore: {
    method: 'post',
    path: '/games/{game}/scores',
    summary: 'Submit a run',
    body: 'Submission',
    reply: 'Entry',
    statuses: {
      200: 'The player has this entry already. A higher score has raised it.',
      201: 'A new entry, safely stored.',
      401: 'The host has sign-on, and the player is not signed in.',
      409: "The run is another player's, or was removed.",
      413: 'The body is over 4 MB.',
      415: NOT_JSON,
      422: 'The replay does not give this score, or the board does not take the run.',
      429: 'Over the rate limit. Retry-After says for how long.',
    },
  },
  findChallenge: {
    method: 'get',
    path: '/games/{game}/daily',
    summary: "Read today's challenge",
    query: dailyQuerySchema,
    reply: 'Challenge',
    statuses: { 200: 'The challenge.' },
  },
  countStreak: {
    method: 'get',
    path: '/games/{game}/streak',
    summary: "Count a player's daily streak",
    query: streakQuerySchema,
    reply: 'Streak',
    statuses: { 200: 'The streak.', 401: NOBODY },
  },
  findEntry: {
    method: 'get',
    path: '/scores/{id}',
    summary: 'Read an entry',
    reply: 'Entry',
    statuses: { 200: 'The entry.' },
  },
  listAround: {
    method: 'get',
    path: '/scores/{id}/around',
    summary: 'Read an entry and five on each side',
    reply: 'Neighbours',
    statuses: { 200: 'The entries, best first.' },
  },
  findReplay: {
    method: 'get',
    path: '/scores/{id}/replay',
    summary: "Read a verified entry's run",
    reply: 'Replay',
    statuses: { 200: 'The run.', 403: 'Its daily board still takes runs.' },
  },
  describeCaller: {
    method: 'get',
    path: '/me',
    summary: 'Ask who is signed in',
    reply: 'Me',
    statuses: { 200: 'What the sign-on proxy says of the caller.' },
  },
  checkToken: {
    method: 'get',
    path: '/admin',
    summary: 'Check the admin token',
    isAdmin: true,
    statuses: { 204: 'It is right.' },
  },
  removeEntry: {
    method: 'delete',
    path: '/scores/{id}',
    summary: 'Remove an entry for good',
    isAdmin: true,
    statuses: { 204: 'It is gone, and cannot be sent or imported again.' },
  },
  removeEntries: {
    method: 'delete',
    path: '/scores',
    summary: 'Remove the entries that match every filter given',
    isAdmin: true,
    query: removalQuerySchema,
    statuses: { 204: 'They are gone, and cannot be sent or imported again.' },
  },
  exportScores: {
    method: 'get',
    path: '/export',
    summary: 'Export everything',
    isAdmin: true,
    query: exportQuerySchema,
    reply: 'Export',
    statuses: { 200: 'With players and replays as JSON, or the entries alone as text/csv.' },
  },
  importScores: {
    method: 'post',
    path: '/import',
    summary: 'Import an export, or a plain list of scores',
    isAdmin: true,
    query: importQuerySchema,
    body: 'Import',
    reply: 'ImportResult',
    statuses: {
      200: 'All of it was taken. Known and removed entries count as skipped.',
      413: 'The body is over --max-storage.',
      415: NOT_JSON,
      422: 'A replay does not give its score, so nothing was imported.',
    },
  },
};
