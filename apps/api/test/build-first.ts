import { execFileSync } from 'node:child_process';

/** These tests start the built command, which must therefore match the source. */
export default function buildFirst(): void {
  execFileSync(process.execPath, ['tools/build.mjs'], { stdio: 'inherit' });
}
