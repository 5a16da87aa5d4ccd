import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import process from 'node:process';
import { buildIfStale } from './lib/build.mjs';
import { installIfStale } from './lib/install.mjs';
import { root, run } from './lib/run.mjs';

/**
 * @typedef {{ hasPassed: boolean, report: string }} Outcome
 */

/**
 * These need what Cypress takes away: security policies, a service worker, the Tab key and Firefox.
 * Their output is held back, so that it does not mix with Cypress's.
 * @returns {Promise<Outcome>}
 */
async function runRealBrowserSpecs() {
  const flags = ['--selectProjects=real-browser', '--runInBand'];
  const jest = spawn(process.execPath, [join(root, 'node_modules/jest/bin/jest.js'), ...flags], {
    cwd: root,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  let report = '';
  for (const stream of [jest.stdout, jest.stderr])
    stream.setEncoding('utf8').on('data', (text) => (report += String(text)));
  const [status] = await once(jest, 'close');
  return { hasPassed: status === 0, report };
}

/**
 * @param {string[]} flags
 * @returns {Promise<Outcome>}
 */
async function runCypress(flags) {
  try {
    const { default: cypress } = await import('cypress');
    const options = await cypress.cli.parseRunArguments(['cypress', 'run', ...flags]);
    const result = await cypress.run({ ...options, project: root });
    if ('failures' in result) throw new Error(result.message);
    const { totalPassed, totalFailed, totalTests } = result;
    // Said again at the end, since a CI service may keep only the last of a long log.
    const failures = result.runs.flatMap(({ spec, tests }) =>
      tests
        .filter(({ state }) => state === 'failed')
        .map(
          ({ title, displayError }) => `\n\n${[spec.name, ...title].join(' › ')}\n${displayError}`,
        ),
    );
    return {
      hasPassed: totalFailed === 0 && totalPassed > 0 && totalPassed === totalTests,
      report: `Cypress: ${totalPassed} passed, ${totalFailed} failed${failures.join('')}`,
    };
  } catch (error) {
    return { hasPassed: false, report: `Cypress did not run. ${String(error)}` };
  }
}

/**
 * Each suite has its own servers and browser, and keeps about one core busy.
 * @param {string[]} cypressFlags
 * @returns {Promise<Outcome[]>}
 */
async function runSuites(cypressFlags) {
  if (cypressFlags.length > 0) return [await runCypress(cypressFlags)];
  if (availableParallelism() > 1) return Promise.all([runRealBrowserSpecs(), runCypress([])]);
  return [await runRealBrowserSpecs(), await runCypress([])];
}

installIfStale();
buildIfStale();

// This is `.npmrc` turning the download off for `npm install`. Now the binary is wanted.
delete process.env.npm_config_cypress_install_binary;
process.env.CYPRESS_CRASH_REPORTS = '0';
// Nobody sees the command log of a headless run, and drawing it takes a seventh of the time.
process.env.CYPRESS_NO_COMMAND_LOG ??= '1';
run(process.execPath, [join(root, 'node_modules/cypress/bin/cypress'), 'install']);
// A new binary is tried once, under a time limit that it could miss beside the other suite.
run(process.execPath, [join(root, 'node_modules/cypress/bin/cypress'), 'verify']);

const outcomes = await runSuites(process.argv.slice(2));
for (const { report } of outcomes) console.log(report);
process.exitCode = outcomes.every(({ hasPassed }) => hasPassed) ? 0 : 1;
