import { play2048 } from '@breakroom/testing';
import type { Server } from './command';

const CONNECTIONS = 16;
let nextSeed = 0;

/** Submits from many connections, and stops the server once `count` have been acknowledged. */
export async function submitUntilStopped(server: Server, count: number, signal: NodeJS.Signals) {
  const acknowledged: { id: string; score: number; inputs: string }[] = [];
  const unanswered: object[] = [];
  let stopped: Promise<number | null> | undefined;

  async function keepSubmitting() {
    for (let sent = 0; sent < 200; sent++) {
      const run = play2048(nextSeed++, 40);
      const reply = await server.submit({ name: 'Ada', ...run }).catch(() => undefined);
      if (reply?.status !== 201) {
        unanswered.push({ name: 'Ada', ...run });
        return;
      }
      acknowledged.push({ id: reply.body.id, score: run.score, inputs: run.inputs });
      if (acknowledged.length >= count) stopped ??= server.stop(signal);
    }
  }
  await Promise.all(Array.from({ length: CONNECTIONS }, keepSubmitting));
  return { acknowledged, unanswered, exitCode: await stopped };
}
