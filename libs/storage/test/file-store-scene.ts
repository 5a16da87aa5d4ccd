import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openFileStore, type Store } from '../src';

/** A fresh data folder for each test, with at most one store open on it. */
export function fileStoreScene() {
  let store: Store | undefined;
  const scene = {
    folder: '',
    path: '',
    warnings: [] as string[],
    async open() {
      await scene.close();
      const warn = (warning: string) => scene.warnings.push(warning);
      return (store = await openFileStore(scene.folder, warn, undefined, 'Asia/Seoul'));
    },
    async close() {
      await store?.close();
      store = undefined;
    },
    write: (contents: string | Buffer) => writeFileSync(scene.path, contents),
    text: () => readFileSync(scene.path, 'utf8'),
    savedScores: () => JSON.parse(scene.text()).scores,
    kept: (reason: string) =>
      readdirSync(scene.folder)
        .filter((name) => name.startsWith(`highscores.json.${reason}-`))
        .map((name) => readFileSync(join(scene.folder, name), 'utf8')),
  };

  beforeEach(() => {
    scene.folder = mkdtempSync(join(tmpdir(), 'breakroom-'));
    scene.path = join(scene.folder, 'highscores.json');
    scene.warnings = [];
  });
  afterEach(async () => {
    await scene.close();
    rmSync(scene.folder, { recursive: true });
  });
  return scene;
}
