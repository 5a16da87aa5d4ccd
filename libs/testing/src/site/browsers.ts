import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, firefox } from 'playwright-core';

function findProgram(variable: string, ...names: string[]) {
  const folders = (process.env['PATH'] ?? '').split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const path = process.env[variable] ?? onPath.find(existsSync);
  if (!path) throw new Error(`${names[0]} is not on the PATH. Install it, or set ${variable}.`);
  return path;
}

export const launchChromium = (...args: string[]) =>
  chromium.launch({ executablePath: findProgram('CHROMIUM', 'chromium', 'google-chrome'), args });

/** A stock Firefox, driven through WebDriver BiDi. */
export const launchFirefox = () =>
  firefox.launch({
    channel: 'moz-firefox',
    executablePath: findProgram('FIREFOX', 'firefox-esr', 'firefox'),
  });
