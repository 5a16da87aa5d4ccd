import { CHAT_FORMATS } from '@breakroom/contract';
import { resolve } from 'node:path';
import { readLogo } from '../branding/logo';
import { GAMES } from '../games';
import * as parse from './parsers';

export interface Flag {
  readonly usage: string;
  readonly about: string;
  readonly read: (text: string) => unknown;
  readonly fallback?: string;
  /** Unless it is `BREAKROOM_` and the flag's name. */
  readonly variable?: string;
}

export const FLAGS: readonly Flag[] = [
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
    fallback: '20GB',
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
    usage: '--team-header <name>',
    about: "the header in which the proxy gives the player's team",
    read: parse.headerName,
  },
  {
    usage: '--teams <teams>',
    about: 'the groups in the team header that are teams, each as NAME or GROUP=NAME',
    read: parse.teams,
  },
  {
    usage: '--admins <users>',
    about: 'the user headers that may use the admin routes without the token',
    read: parse.itemsOf,
  },
  { usage: '--title <name>', about: "the site's name", read: parse.title },
  {
    usage: '--logo <file>',
    about: "the site's logo: an SVG, PNG, JPEG, WebP or GIF",
    read: readLogo,
  },
  { usage: '--accent <colour>', about: "the site's colour, such as #0b5fff", read: parse.colour },
  {
    usage: '--lang <language>',
    about: 'ko or en, for chat posts and a visitor who has not chosen',
    read: parse.oneOf('ko', 'en'),
  },
  {
    usage: '--games <ids>',
    about: 'the modes on offer, if not all',
    read: parse.someOf(GAMES.map(({ rules }) => rules.id)),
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
    usage: '--public-url <url>',
    about: 'where people open the lobby, for links in chat posts',
    read: parse.publicUrl,
  },
  {
    usage: '--webhook-format <format>',
    about: CHAT_FORMATS.join(', '),
    read: parse.oneOf(...CHAT_FORMATS),
    fallback: 'slack',
  },
  {
    usage: '--webhook-time <time>',
    about: "when the morning's post is sent",
    read: parse.timeOfDay,
    fallback: '09:00',
  },
  {
    usage: '--log-level <level>',
    about: 'debug, info, warn or error',
    read: parse.oneOf('debug', 'info', 'warn', 'error'),
    fallback: 'info',
  },
];

/** Node names no usable zone when `TZ` is empty or unknown. */
function serverTimeZone(): string {
  const zone = new Intl.DateTimeFormat().resolvedOptions().timeZone as string | undefined;
  return zone === undefined || zone === 'Etc/Unknown' ? 'UTC' : zone;
}
