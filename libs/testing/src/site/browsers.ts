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

/** Chromium heeds only the last `--disable-features`, so Playwright's own are named again. */
const FEATURES_OFF_IN_PLAYWRIGHT = [
  'AimEnabled',
  'AutoDeElevate',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'BlockOriginHeaderModificationOnRedirect',
  'DestroyProfileOnBrowserClose',
  'DialMediaRouteProvider',
  'GlobalMediaControls',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'ThirdPartyStoragePartitioning',
  'Translate',
];
/** Every new window, even a headless one, would load two pages for its address bar. */
const ADDRESS_BAR_FEATURES = ['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup'];

/** For tests, which open many windows. It does not emulate a GPU, as drawing without one is quicker. */
export const launchLeanChromium = (...args: string[]) =>
  launchChromium(
    '--disable-gpu',
    `--disable-features=${[...FEATURES_OFF_IN_PLAYWRIGHT, ...ADDRESS_BAR_FEATURES].join()}`,
    ...args,
  );

/** A stock Firefox, driven through WebDriver BiDi. */
export const launchFirefox = () =>
  firefox.launch({
    channel: 'moz-firefox',
    executablePath: findProgram('FIREFOX', 'firefox-esr', 'firefox'),
  });
