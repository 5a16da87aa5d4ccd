import { join } from 'node:path';
import process from 'node:process';
import { buildIfStale } from './lib/build.mjs';
import { installIfStale } from './lib/install.mjs';
import { root, run } from './lib/run.mjs';

installIfStale();
buildIfStale();

const cypressFlags = process.argv.slice(2);
// These need what Cypress takes away: security policies, a service worker, the Tab key and Firefox.
if (cypressFlags.length === 0) {
  const flags = ['--selectProjects=real-browser', '--runInBand'];
  run(process.execPath, [join(root, 'node_modules/jest/bin/jest.js'), ...flags]);
}

// This is `.npmrc` turning the download off for `npm install`. Now the binary is wanted.
delete process.env.npm_config_cypress_install_binary;
process.env.CYPRESS_CRASH_REPORTS = '0';
// Nobody sees the command log of a headless run, and drawing it takes a seventh of the time.
process.env.CYPRESS_NO_COMMAND_LOG ??= '1';
run(process.execPath, [join(root, 'node_modules/cypress/bin/cypress'), 'install']);

const { default: cypress } = await import('cypress');
const options = await cypress.cli.parseRunArguments(['cypress', 'run', ...cypressFlags]);
const result = await cypress.run({ ...options, project: root });

if ('failures' in result) {
  console.error(`Cypress did not run: ${result.message}`);
  process.exit(1);
}
const { totalPassed, totalFailed, totalTests } = result;
console.log(`${totalPassed} passed, ${totalFailed} failed`);
process.exitCode = totalFailed === 0 && totalPassed > 0 && totalPassed === totalTests ? 0 : 1;
