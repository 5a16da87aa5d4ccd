import type { AuditEvent, ChatFormat } from '@breakroom/contract';
import type { Database } from '@breakroom/storage';
import type { Game } from './games/game-catalogue';

export interface ServerOptions {
  readonly games: readonly Game[];
  readonly database: Database;
  /** A script whose default export is `runCheckerFor` the same games. */
  readonly replayWorker: string;
  /** Of the product, for the OpenAPI document. */
  readonly version: string;
  /** Begins and ends with a slash. */
  readonly basePath: string;
  readonly timeZone: string;
  /** Submissions a minute for each player; 0 is no limit. */
  readonly rateLimit: number;
  readonly maxImportBytes: number;
  readonly adminToken?: string;
  /** Whether a peer is the sign-on proxy, and so may send the headers below. */
  readonly isProxy: (address: string) => boolean;
  readonly userHeader?: string;
  readonly nameHeader?: string;
  readonly teamHeader?: string;
  /** The groups in the team header that are teams, and the name of each. The first that a player has counts. */
  readonly teams?: readonly { readonly group: string; readonly name: string }[];
  /** The user headers that may use the admin routes without the token. */
  readonly admins?: readonly string[];
  /** The ids of the modes on offer, unless all are. */
  readonly offeredGames?: readonly string[];
  /** The site's name and language, for chat posts. */
  readonly title?: string;
  readonly lang?: 'en' | 'ko';
  /** Where people open the lobby. It ends with a slash. */
  readonly publicUrl?: string;
  /** Chat posts are off without it. It is a secret. */
  readonly webhookUrl?: string;
  readonly webhookSecret?: string;
  readonly webhookFormat: ChatFormat;
  /** As HH:MM, in `timeZone`. */
  readonly webhookTime: string;
  readonly logAudit?: (event: AuditEvent) => void;
}

export const OPTIONS = Symbol('ServerOptions');
