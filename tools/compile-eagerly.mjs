import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import process from 'node:process';

// With this hint Chromium compiles a script on another thread while it downloads. Without it, each
// function is compiled on the main thread when it is first called.
const HINT = '//# allFunctionsCalledOnLoad\n';

const [folder] = process.argv.slice(2);
if (!folder) throw new Error('Name the folder of the build.');

for (const name of readdirSync(folder).filter((file) => /^(main|chunk)-.*\.js$/.test(file)))
  writeFileSync(join(folder, name), HINT + readFileSync(join(folder, name), 'utf8'));
