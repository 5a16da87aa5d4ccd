import { defineConfig } from 'cypress';
import { bundle } from './cypress/tasks/bundle';
import { replayBricks } from './cypress/tasks/replay';
import { serverTasks } from './cypress/tasks/server';
import { countTransfer } from './cypress/tasks/transfer';

export default defineConfig({
  viewportWidth: 1440,
  viewportHeight: 900,
  defaultCommandTimeout: 8000,
  fixturesFolder: false,
  e2e: {
    async setupNodeEvents(on, config) {
      const { env, tasks, dispose } = await serverTasks();
      on('task', { ...tasks, countTransfer, replayBricks });
      // `cypress open` keeps webpack, which watches for changes.
      if (config.isTextTerminal) on('file:preprocessor', bundle);
      on('after:run', dispose);
      return {
        ...config,
        baseUrl: env.direct,
        env: { ...config.env, ...env },
      };
    },
  },
});
