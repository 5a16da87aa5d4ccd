import { openFileStore } from '@breakroom/scores/store';
import type { Server } from 'node:http';
import { createApp } from './app';
import { listen } from './listen';
import { readSettings } from './settings';

async function main(): Promise<void> {
  const settings = readSettings(process.argv);
  const store = await openFileStore(settings.dataDir, (message) => {
    console.warn(`warning: ${message}`);
  });
  const app = await createApp(store);
  const [localUrl, ...networkUrls] = await listen(app.getHttpServer() as Server, settings);

  let stopping: Promise<void> | undefined;
  for (const signal of ['SIGINT', 'SIGTERM']) {
    // npm passes on a Ctrl+C that the terminal has already sent, so a signal can come twice.
    process.on(signal, () => {
      stopping ??= app
        .close()
        .then(() => store.close())
        .catch(fail);
    });
  }

  console.log(`Breakroom is running at ${localUrl ?? ''}`);
  for (const url of networkUrls) console.log(`On a phone, open ${url}`);
  console.log(`Scores are kept in ${settings.dataDir}`);
}

function fail(error: unknown): never {
  console.error(`error: ${error instanceof Error ? error.message : String(error)}`);
  process.exit(1);
}

main().catch(fail);
