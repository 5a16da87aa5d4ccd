// GSAP's licence requires its banner, which Angular's build strips along with every other comment.
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import process from 'node:process';

const [folder] = process.argv.slice(2);
const [banner] =
  /\/\*![^]*?\*\//.exec(readFileSync('node_modules/gsap/gsap-core.js', 'utf8')) ?? [];
if (!folder || !banner) throw new Error('Name the built folder, and install GSAP.');

const scripts = readdirSync(folder)
  .filter((name) => name.endsWith('.js'))
  .map((name) => join(folder, name));
const file = scripts.find((script) => readFileSync(script, 'utf8').includes('gsapVersions'));
if (!file) throw new Error(`No script in ${folder} holds GSAP.`);
writeFileSync(file, `${banner}\n${readFileSync(file, 'utf8')}`);
