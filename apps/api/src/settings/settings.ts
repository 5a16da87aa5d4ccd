import { Command, Option } from 'commander';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import * as parse from './parsers';

export interface Settings {
  readonly port: number;
  readonly host: string;
  readonly dataDir: string;
  readonly databaseUrl?: string;
  readonly basePath: string;
  readonly maxStorage: number;
  readonly timeZone: string;
  readonly rateLimit: number;
  readonly trustProxy?: readonly string[];
  readonly userHeader?: string;
  readonly nameHeader?: string;
  readonly frameAncestors: readonly string[];
  readonly corsOrigins?: readonly string[];
  readonly logLevel: string;
  readonly adminToken?: string;
  readonly version: string;
}

interface Flag {
  readonly usage: string;
  readonly about: string;
  readonly read: (text: string) => unknown;
  readonly fallback?: string;
  /** Unless it is `BREAKROOM_` and the flag's name. */
  readonly variable?: string;
}

const FLAGS: readonly Flag[] = [
  {
    usage: '--port <number>',
    about: 'the port to listen on; 0 picks a free one',
    read: parse.port,
    fallback: '3000',
    variable: 'PORT',
  },
  {
    usage: '--host <address>',
    about: 'the address to listen on; 0.0.0.0 lets other devices in',
    read: parse.filled,
    fallback: '127.0.0.1',
  },
  {
    usage: '--data-dir <folder>',
    about: 'the folder that holds highscores.json',
    read: (text) => resolve(parse.filled(text)),
    fallback: './data',
  },
  {
    usage: '--database-url <url>',
    about: 'PostgreSQL in place of the folder, for any number of replicas',
    read: parse.filled,
    variable: 'DATABASE_URL',
  },
  {
    usage: '--base-path <path>',
    about: 'the path that every page and route lives under',
    read: parse.basePath,
    fallback: '/',
  },
  {
    usage: '--max-storage <size>',
    about: 'the most that the data folder, or one import, may hold',
    read: parse.size,
    fallback: '1GB',
  },
  {
    usage: '--time-zone <zone>',
    about: 'where a day begins',
    read: parse.timeZone,
    fallback: serverTimeZone(),
  },
  {
    usage: '--rate-limit <number>',
    about: 'submissions a minute for each player; 0 is off',
    read: parse.count,
    fallback: '30',
  },
  {
    usage: '--trust-proxy <addresses>',
    about: "the proxy's addresses or subnets, or loopback",
    read: parse.proxies,
  },
  {
    usage: '--user-header <name>',
    about: 'the header in which the proxy identifies the player',
    read: parse.headerName,
  },
  {
    usage: '--name-header <name>',
    about: 'the header in which the proxy gives the name to show',
    read: parse.headerName,
  },
  {
    usage: '--frame-ancestors <sources>',
    about: 'who may embed the portal',
    read: parse.frameSources,
    fallback: "'self'",
  },
  {
    usage: '--cors-origins <origins>',
    about: 'who may call the API from a page, with credentials',
    read: parse.origins,
  },
  {
    usage: '--log-level <level>',
    about: 'debug, info, warn or error',
    read: parse.oneOf('debug', 'info', 'warn', 'error'),
    fallback: 'info',
  },
];

/** Reads flags, then variables, then defaults. On `--help` or a bad setting it ends the process. */
export function readSettings(argv: readonly string[]): Settings {
  const version = packageVersion();
  const command = new Command('breakroom')
    .description('Serves the Breakroom arcade and its scores API on one port.')
    .version(version)
    .showSuggestionAfterError(false)
    .addHelpText('after', '\nThe admin routes need a token in the variable BREAKROOM_ADMIN_TOKEN.');
  for (const flag of FLAGS) command.addOption(optionFor(flag));

  const settings = command.parse(argv).opts<Settings>();
  const adminToken = process.env.BREAKROOM_ADMIN_TOKEN?.trim();
  const conflict = findConflict({ ...settings, adminToken });
  if (conflict) command.error(`error: ${conflict}`);
  return { ...settings, adminToken, version };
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
  const { databaseUrl, adminToken, userHeader, nameHeader, trustProxy } = settings;
  if (databaseUrl !== undefined && !/^postgres(ql)?:\/\//.test(databaseUrl)) {
    return '--database-url (DATABASE_URL) must begin with postgres://.';
  }
  if (adminToken && !/^[ -~]+$/.test(adminToken)) {
    return 'BREAKROOM_ADMIN_TOKEN must be printable ASCII, as it travels in a header.';
  }
  if ((userHeader ?? nameHeader) && !trustProxy) {
    const flag = userHeader ? '--user-header' : '--name-header';
    return `${flag} needs --trust-proxy, or any caller could send that header.`;
  }
  return undefined;
}

/** Node names no usable zone when `TZ` is empty or unknown. */
function serverTimeZone(): string {
  const zone = new Intl.DateTimeFormat().resolvedOptions().timeZone as string | undefined;
  return zone === undefined || zone === 'Etc/Unknown' ? 'UTC' : zone;
}

function packageVersion(): string {
  const manifest = readFileSync(join(__dirname, '../../package.json'), 'utf8');
  return (JSON.parse(manifest) as { version: string }).version;
}
