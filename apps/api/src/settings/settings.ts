import type { ServerOptions } from '@breakroom/server';
import { Command, Option } from 'commander';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Logo } from '../branding/logo';
import { checkedToken } from './admin-token';
import { FLAGS, type Flag } from './flags';
import { readWebhook } from './webhook';

/** What `createServer` works out, and no flag gives. */
type BuiltOptions =
  | 'games'
  | 'database'
  | 'replayWorker'
  | 'maxImportBytes'
  | 'isProxy'
  | 'offeredGames'
  | 'logAudit';

export interface Settings extends Omit<ServerOptions, BuiltOptions> {
  readonly port: number;
  readonly host: string;
  readonly dataDir: string;
  readonly databaseUrl?: string;
  readonly maxStorage: number;
  readonly trustProxy?: readonly string[];
  readonly logo?: Logo;
  /** As `#rrggbb`. */
  readonly accent?: string;
  readonly games?: readonly string[];
  readonly frameAncestors: readonly string[];
  readonly corsOrigins?: readonly string[];
  readonly logLevel: string;
}

/** Reads flags, then variables, then defaults. On `--help` or a bad setting it ends the process. */
export function readSettings(argv: readonly string[]): Settings {
  const version = packageVersion();
  const command = new Command('breakroom')
    .description('Serves the Breakroom arcade and its scores API on one port.')
    .version(version)
    .showSuggestionAfterError(false)
    // A message repeats the bad value, which may have line breaks of its own.
    .configureOutput({
      outputError: (message, write) => {
        write(`${message.trim().replace(/\p{Cc}+/gu, ' ')}\n`);
      },
    })
    .addHelpText(
      'after',
      '\nThe admin token is BREAKROOM_ADMIN_TOKEN, or else the file admin-token in the data folder.' +
        '\nChat posts go to BREAKROOM_WEBHOOK_URL. BREAKROOM_WEBHOOK_SECRET signs those in json.',
    );
  for (const flag of FLAGS) command.addOption(optionFor(flag));

  const given = command.parse(argv).opts<Settings>();
  const isFlag = (name: keyof Settings): boolean => command.getOptionValueSource(name) === 'cli';
  const databaseUrl = isFlag('dataDir') && !isFlag('databaseUrl') ? undefined : given.databaseUrl;
  const token = process.env.BREAKROOM_ADMIN_TOKEN?.trim();
  const adminToken = token ? checkedToken(token, 'BREAKROOM_ADMIN_TOKEN') : undefined;
  const settings = { ...given, ...readWebhook(given.publicUrl), databaseUrl, adminToken, version };
  const conflict = findConflict(settings);
  if (conflict) command.error(`error: ${conflict}`);
  return settings;
}

function optionFor({ usage, about, read, fallback, variable }: Flag): Option {
  const option = new Option(usage, about).argParser(read);
  const name = variable ?? `BREAKROOM_${option.name().toUpperCase().replaceAll('-', '_')}`;
  // Compose and Helm pass an empty value for a variable that was left out.
  if (process.env[name] !== '') option.env(name);
  return fallback === undefined ? option : option.default(read(fallback), fallback);
}

/** Checked apart from the flags, because Commander's messages would repeat a secret. */
function findConflict(settings: Settings): string | undefined {
  const { databaseUrl, userHeader, nameHeader, teamHeader, admins, trustProxy } = settings;
  if (databaseUrl !== undefined && !/^postgres(ql)?:\/\//.test(databaseUrl)) {
    return '--database-url (DATABASE_URL) must begin with postgres://.';
  }
  if ((userHeader ?? nameHeader ?? teamHeader) && !trustProxy) {
    const flag = userHeader ? '--user-header' : nameHeader ? '--name-header' : '--team-header';
    return `${flag} needs --trust-proxy, or any caller could send that header.`;
  }
  if (admins && !userHeader) return '--admins needs --user-header, which says who is signed in.';
  return undefined;
}

function packageVersion(): string {
  const manifest = readFileSync(join(__dirname, '../../package.json'), 'utf8');
  return (JSON.parse(manifest) as { version: string }).version;
}
