import { openFolder, openPostgres, type Database } from '@breakroom/storage';
import type { Logger } from 'pino';
import { createServer } from './app';
import { listen } from './listen';
import { drain } from './operations/drain';
import { createLog } from './operations/log';
import { adminTokenPath, folderAdminToken } from './settings/admin-token';
import { readSettings, type Settings } from './settings/settings';

async function main(): Promise<void> {
  const settings = readSettings(process.argv);
  const log = createLog(settings.logLevel);
  const database = await openDatabase(settings, log);
  const adminToken = usesTokenFile(settings)
    ? folderAdminToken(settings.dataDir)
    : settings.adminToken;
  const { server, chat } = await createServer({ ...settings, adminToken }, database, log);
  const urls = await listen(server, settings);

  let stopping: Promise<void> | undefined;
  for (const signal of ['SIGINT', 'SIGTERM']) {
    // npm passes on a Ctrl+C that the terminal has already sent, so a signal can come twice.
    process.on(signal, () => {
      stopping ??= Promise.all([drain(server), chat.onModuleDestroy()])
        .then(() => database.close())
        .then(() => process.exit(0), fail);
    });
  }
  announce(settings, urls, log);
}

function openDatabase(
  { databaseUrl, dataDir, maxStorage, timeZone }: Settings,
  log: Logger,
): Promise<Database> {
  return databaseUrl === undefined
    ? openFolder(dataDir, { log, maxBytes: maxStorage, timeZone })
    : openPostgres(databaseUrl, log);
}

function usesTokenFile({ adminToken, databaseUrl }: Settings): boolean {
  return adminToken === undefined && databaseUrl === undefined;
}

/** Plain lines for a person at a terminal, and otherwise one line of the log, at any level. */
function announce(settings: Settings, [localUrl = '', ...others]: string[], log: Logger): void {
  const lines = [
    `Breakroom is running at ${localUrl}`,
    ...others.map((url) => `On a phone, open ${url}`),
    `Scores are kept in ${settings.databaseUrl === undefined ? settings.dataDir : 'PostgreSQL'}`,
    ...(usesTokenFile(settings)
      ? [`The admin token is in ${adminTokenPath(settings.dataDir)}`]
      : []),
    `A day begins at midnight in ${settings.timeZone}`,
  ];
  if (process.stdout.isTTY) console.log(lines.join('\n'));
  else log.child({}, { level: 'info' }).info(lines.join(' | '));
}

function fail(error: unknown): never {
  console.error(`error: ${error instanceof Error ? error.message : String(error)}`);
  process.exit(1);
}

main().catch(fail);
