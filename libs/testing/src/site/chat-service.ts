import type { IncomingHttpHeaders, ServerResponse } from 'node:http';
import { text } from 'node:stream/consumers';
import { serve } from './serve';

/** Stands for a chat service. It gives each of `answers` once, and then 200. */
export async function startChatService() {
  const posts: { path?: string; headers: IncomingHttpHeaders; body: string }[] = [];
  const answers: ((response: ServerResponse) => unknown)[] = [];
  const { port, stop } = await serve(async (request, response) => {
    posts.push({ path: request.url, headers: request.headers, body: await text(request) });
    (answers.shift() ?? (() => response.end('ok')))(response);
  });
  return { url: `http://127.0.0.1:${port}/hooks/top-secret`, posts, answers, stop };
}
