import { once } from 'node:events';
import type { Server } from 'node:http';

/** Within the ten seconds that Docker allows before it kills. */
const DEADLINE_MS = 8000;
const SWEEP_MS = 50;

/** Takes no new connections, and resolves once the requests in hand have been answered. */
export async function drain(server: Server): Promise<void> {
  server.prependListener('request', (_request, response) => {
    response.setHeader('Connection', 'close');
  });
  const sweep = setInterval(() => {
    server.closeIdleConnections();
  }, SWEEP_MS);
  const deadline = setTimeout(() => {
    server.closeAllConnections();
  }, DEADLINE_MS);

  await once(server.close(), 'close');
  clearInterval(sweep);
  clearTimeout(deadline);
}
