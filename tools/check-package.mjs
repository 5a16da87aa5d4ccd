// Installs the package outside the checkout, from its tarball and from the last commit.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import process from 'node:process';
import { pathToFileURL } from 'node:url';
import { installIfStale } from './lib/install.mjs';
import { root, run } from './lib/run.mjs';

const scratch = mkdtempSync(join(tmpdir(), 'breakroom-package-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

/**
 * @param {string} source
 * @param {string} cwd
 * @returns {Promise<void>}
 */
async function install(source, cwd) {
  const npm = spawn('npm', ['install', '--no-audit', '--no-fund', source], {
    cwd,
    stdio: 'inherit',
  });
  process.prependListener('exit', () => npm.kill());
  const [status] = await once(npm, 'exit');
  assert.equal(status, 0, `npm could not install ${source}.`);
}

/**
 * @param {string} source
 * @returns {Promise<void>}
 */
async function check(source) {
  const cwd = mkdtempSync(join(scratch, 'site-'));
  writeFileSync(join(cwd, 'package.json'), '{"private": true}');
  await install(source, cwd);
  for (const name of ['@angular', 'nx', 'gsap', 'typescript']) {
    assert(!existsSync(join(cwd, 'node_modules', name)), `${name} was installed.`);
  }
  if (source.endsWith('.tgz')) checkPinned(cwd);

  const server = spawn(join(cwd, 'node_modules/.bin/breakroom'), ['--port', '0'], {
    cwd,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  try {
    const [line] = await once(server.stdout, 'data', { signal: AbortSignal.timeout(30_000) });
    await checkSite(/http:\S+/.exec(String(line))?.[0] ?? '');
    assert.match(readFileSync(join(cwd, 'data/highscores.json'), 'utf8'), /홍길동/);
  } finally {
    server.kill();
  }
  console.log(`Installed from ${source}, it runs every mode and takes its scores.`);
}

/**
 * Everything that was installed must have come inside the package, at the lock file's version.
 * @param {string} site
 * @returns {void}
 */
function checkPinned(site) {
  /** @type {(folder: string) => Record<string, { version: string }>} */
  const lockedIn = (folder) =>
    JSON.parse(readFileSync(join(folder, 'package-lock.json'), 'utf8')).packages;
  const pinned = lockedIn(root);
  const installed = Object.entries(lockedIn(site)).filter(
    ([path]) => !['', 'node_modules/breakroom'].includes(path),
  );
  assert(installed.length > 0, 'No dependency was installed.');
  for (const [path, { version }] of installed) {
    const [, inside = ''] = path.split('node_modules/breakroom/');
    assert.equal(version, pinned[inside]?.version, `${path} is not pinned.`);
  }
}

/**
 * @param {string} url
 * @returns {Promise<void>}
 */
async function checkSite(url) {
  const manifest = await fetch(`${url}ngsw.json`);
  const { hashTable } = /** @type {{ hashTable: object }} */ (await manifest.json());
  for (const path of ['brick-rush/editor', 'api/docs', ...Object.keys(hashTable)]) {
    assert.equal((await fetch(new URL(path, url))).status, 200, path);
  }

  /** @type {(game: string, run: object) => Promise<Response>} */
  const submit = (game, run) =>
    fetch(`${url}api/v1/games/${game}/scores`, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify({ name: '홍길동', ...run }),
    });
  const runs = JSON.parse(
    readFileSync(join(root, 'libs/testing/fixtures/every-mode.json'), 'utf8'),
  );
  for (const run of runs) assert.equal((await submit(run.game, run)).status, 201, run.game);
  // A run this long goes to the worker thread, which is a file of its own.
  const tooLong = { ...runs[0], inputs: runs[0].inputs.repeat(100) };
  assert.equal((await submit(tooLong.game, tooLong)).status, 422);
  await checkPages(
    url,
    runs.map((/** @type {{ game: string }} */ { game }) => game),
  );
}

/**
 * Each mode must start in a browser, which has then loaded its scripts and run its rules.
 * @param {string} url
 * @param {string[]} games
 * @returns {Promise<void>}
 */
async function checkPages(url, games) {
  // Only now is it sure to be installed.
  const { chromium } = await import('playwright-core');
  const executablePath = process.env.CHROMIUM ?? '/usr/bin/chromium';
  const browser = await chromium.launch({ executablePath });
  try {
    const page = await browser.newPage({ serviceWorkers: 'block' });
    /** @type {Error[]} */
    const errors = [];
    page.on('pageerror', (error) => errors.push(error));
    for (const game of games) {
      await page.goto(url + game);
      await page.waitForSelector('br-tile, br-field canvas, br-lobby-screen, br-rival-choice');
    }
    assert.deepEqual(errors, []);
  } finally {
    await browser.close();
  }
}

installIfStale();
// This one builds a clone of its own, which takes minutes, so the tarball is checked meanwhile.
const fromGit = check(`git+${pathToFileURL(root).href.replace(/\/$/, '')}`);
run('npm', ['pack', '--loglevel=warn', '--pack-destination', scratch]);
const tarball = readdirSync(scratch).find((name) => name.endsWith('.tgz'));
assert(tarball, 'npm made no tarball.');
await Promise.all([fromGit, check(join(scratch, tarball))]);
