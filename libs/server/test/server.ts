import type { AuditEvent } from '@breakroom/contract';
import { openFolder, openPostgres } from '@breakroom/storage';
import { MODES } from '@breakroom/testing';
import { ADMIN_TOKEN, apiClient, newFolder, type Place } from '@breakroom/testing/api';
import { NestFactory } from '@nestjs/core';
import { join } from 'node:path';
import { ProblemFilter, ServerModule } from '../src';
import type { ServerOptions } from '../src/options';

export const SIGN_ON = { userHeader: 'X-User', teamHeader: 'X-Team', isProxy: () => true };

type Settings = Partial<ServerOptions & Place & { maxStorage: number }>;

/** A server that a test starts ends with that test, and any other with the file. */
const stops: (() => Promise<void>)[] = [];
let sharedCount = 0;
const stopFrom = (index: number) => Promise.all(stops.splice(index).map((stop) => stop()));
beforeEach(() => {
  sharedCount = stops.length;
});
afterEach(async () => {
  jest.useRealTimers();
  await stopFrom(sharedCount);
});
afterAll(() => stopFrom(0));

/** The API in this process, on a new folder, with a token and no rate limit, unless told otherwise. */
export async function startServer({
  dataDir = newFolder(),
  databaseUrl,
  maxStorage = 2 ** 30,
  timeZone = 'Asia/Seoul',
  ...options
}: Settings = {}) {
  const log = { warnings: [] as string[], errors: [] as unknown[], audit: [] as AuditEvent[] };
  const warn = (message: string) => log.warnings.push(message);
  const storageLog = { warn, info: () => undefined };
  const database = await (databaseUrl
    ? openPostgres(databaseUrl, storageLog)
    : openFolder(dataDir, { log: storageLog, maxBytes: maxStorage, timeZone }));
  const module = ServerModule.forRoot({
    games: MODES,
    database,
    replayWorker: join(process.env['TEST_BUILD']!, 'replay-worker.js'),
    version: '0',
    basePath: '/',
    timeZone,
    rateLimit: 0,
    maxImportBytes: maxStorage,
    adminToken: ADMIN_TOKEN,
    isProxy: () => false,
    webhookFormat: 'slack',
    webhookTime: '09:00',
    logAudit: (event) => log.audit.push(event),
    ...options,
  });
  const logger = { log: () => undefined, warn, error: (error: unknown) => log.errors.push(error) };
  const app = await NestFactory.create(module, {
    bodyParser: false,
    abortOnError: false,
    forceCloseConnections: true,
    logger,
  });
  await app.useGlobalFilters(new ProblemFilter(logger.error)).listen(0, '127.0.0.1');
  // Otherwise it may close an idle connection just as the test uses it again.
  app.getHttpServer().keepAliveTimeout = 600_000;

  let stopping: Promise<void> | undefined;
  const stop = () => (stopping ??= app.close().then(() => database.close()));
  stops.push(stop);
  return { ...apiClient(await app.getUrl()), ...log, database, app, stop };
}

export type Server = Awaited<ReturnType<typeof startServer>>;

/** Stops the date at `time`, for every server, until the test ends. Timers go on. */
export function setClock(time: string) {
  jest.useFakeTimers({
    now: new Date(time),
    doNotFake: [
      'hrtime',
      'nextTick',
      'performance',
      'queueMicrotask',
      'setImmediate',
      'clearImmediate',
      'setInterval',
      'clearInterval',
      'setTimeout',
      'clearTimeout',
    ],
  });
}

export function startAt(time: string, settings?: Settings) {
  setClock(time);
  return startServer(settings);
}
