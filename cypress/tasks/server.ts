import {
  ADMIN_TOKEN,
  startBreakroom,
  startCompany,
  startHostPage,
  stoppedClock,
  type Breakroom,
} from '@breakroom/testing/site';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';

/** Its metrics count every request that it has answered since it started, by method. */
async function hasOnlyBeenRead({ url }: Breakroom) {
  const metrics = await (await fetch(`${url}metrics`)).text();
  const methods = [...metrics.matchAll(/\bmethod="(\w+)"/g)].map(([, method]) => method);
  return methods.length > 0 && methods.every((method) => method === 'GET');
}

/** Runs the built server, alone and behind nginx, and lets tests stop and start it. */
export async function serverTasks() {
  const breakroom = await startBreakroom();
  const company = await startCompany();
  const hostPage = await startHostPage();
  let office: (Breakroom & { setClock: (time: string) => void }) | undefined;
  let wasStopped = false;
  // Cypress takes a task that gives undefined for one that does not exist.
  const done = () => null;

  return {
    env: {
      adminToken: ADMIN_TOKEN,
      direct: breakroom.url.slice(0, -1),
      company: company.url,
      hostPage: `http://127.0.0.1:${hostPage.port}/`,
    },
    async dispose() {
      hostPage.stop();
      await Promise.all([breakroom.dispose(), company.dispose(), office?.dispose()]);
    },
    tasks: {
      startServer: () => breakroom.start().then(done),
      stopServer() {
        wasStopped = true;
        return breakroom.stop().then(done);
      },
      /** A start takes a second, so a server that has only been read is kept for the next test. */
      async resetServer() {
        if (!wasStopped && (await hasOnlyBeenRead(breakroom))) return done();
        await breakroom.stop();
        rmSync(breakroom.folder, { recursive: true });
        await breakroom.start();
        wasStopped = false;
        return done();
      },
      /** A new, empty site in Seoul, whose clock stands still between calls of `setOfficeClock`. */
      async startOffice({ time, flags = [] }: { time: string; flags?: string[] }) {
        // Cypress starts a spec again when it visits a new origin, so the port must stay.
        const port = office ? new URL(office.url).port : '0';
        await office?.dispose();
        const { setClock, env } = stoppedClock(
          join(company.breakroom.folder, 'office-clock'),
          time,
        );
        office = {
          ...(await startBreakroom(
            ['--port', port, '--time-zone', 'Asia/Seoul', ...flags],
            [],
            env,
          )),
          setClock,
        };
        return office.url;
      },
      setOfficeClock(time: string) {
        office?.setClock(time);
        return done();
      },
      savedScores: () =>
        JSON.parse(readFileSync(join(breakroom.folder, 'highscores.json'), 'utf8')).scores,
      companyScores: async () => (await company.breakroom.callApi('export')).scores,
    },
  };
}
