import { Command, InvalidArgumentError, Option } from 'commander';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

export interface Settings {
  readonly port: number;
  readonly host: string;
  readonly dataDir: string;
}

const MAX_PORT = 65_535;

/** Reads flags, then variables, then defaults. On `--help` or a bad setting it ends the process. */
export function readSettings(argv: readonly string[]): Settings {
  const settings = new Command('breakroom')
    .description('Serves the Breakroom arcade and its scores API on one port.')
    .version(packageVersion())
    .showSuggestionAfterError(false)
    .addOption(
      new Option('--port <number>', 'the port to listen on; 0 picks a free one')
        .env('PORT')
        .default(3000)
        .argParser(parsePort),
    )
    .addOption(
      new Option('--host <address>', 'the address to listen on; 0.0.0.0 lets other devices in')
        .env('BREAKROOM_HOST')
        .default('127.0.0.1')
        .argParser(parseFilled),
    )
    .addOption(
      new Option('--data-dir <folder>', 'the folder that holds highscores.json')
        .env('BREAKROOM_DATA_DIR')
        .default('./data')
        .argParser(parseFilled),
    )
    .parse(argv)
    .opts<Settings>();
  return { ...settings, dataDir: resolve(settings.dataDir) };
}

function packageVersion(): string {
  const manifest = readFileSync(join(__dirname, '../../package.json'), 'utf8');
  return (JSON.parse(manifest) as { version: string }).version;
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= MAX_PORT) return Number(text);
  throw new InvalidArgumentError(`It must be a whole number from 0 to ${MAX_PORT}.`);
}

/** An empty host would mean every address, and an empty folder the current one. */
function parseFilled(text: string): string {
  if (text.trim() !== '') return text;
  throw new InvalidArgumentError('It must not be empty.');
}
