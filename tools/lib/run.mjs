import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import process from 'node:process';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

const NO_TELEMETRY = { CYPRESS_CRASH_REPORTS: '0', NG_CLI_ANALYTICS: 'false', NX_NO_CLOUD: 'true' };

/**
 * Runs a command in the workspace's root, and ends this process too if it fails.
 * @param {string} command
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {void}
 */
export function run(command, args, options = {}) {
  const env = { ...process.env, ...NO_TELEMETRY, ...options.env };
  const { status, error } = spawnSync(command, args, {
    cwd: root,
    stdio: 'inherit',
    ...options,
    env,
  });
  if (error) console.error(`Could not run ${command}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {void}
 */
export function runNx(args, options) {
  run(process.execPath, [join(root, 'node_modules/nx/dist/bin/nx.js'), ...args], options);
}
