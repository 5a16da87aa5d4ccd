import type { ChatMessage } from '@breakroom/contract';
import { digest } from '@breakroom/storage';
import { HttpStatus } from '@nestjs/common';
import { createHmac } from 'node:crypto';
import { EnvHttpProxyAgent, fetch } from 'undici';
import type { ServerOptions } from '../options';
import type { PlannedPost } from './chat.repository';
import { FORMATS } from './formats';

/** With the gap before it, a post ends within the ten seconds that Docker allows for stopping. */
const TIMEOUT_MS = 8000;

export interface Attempt {
  readonly isSent: boolean;
  readonly isTransient: boolean;
  /** What a 429 asked for. */
  readonly waitMs?: number;
  /** A status or an error's code. An error's message could hold the address, which is a secret. */
  readonly answer: string;
}

/** The chat service's address. It follows `HTTPS_PROXY` and `NO_PROXY`, and no redirect. */
export class Webhook {
  private readonly dispatcher = new EnvHttpProxyAgent({
    httpProxy: variable('http_proxy'),
    httpsProxy: variable('https_proxy'),
    noProxy: variable('no_proxy'),
    // Proxies often refuse a tunnel to a plain http port.
    proxyTunnel: false,
  });

  constructor(
    private readonly url: string,
    private readonly options: Pick<ServerOptions, 'webhookFormat' | 'webhookSecret'>,
  ) {}

  async send(post: PlannedPost, message: ChatMessage): Promise<Attempt> {
    const body = JSON.stringify(FORMATS[this.options.webhookFormat](message, post));
    try {
      const response = await fetch(this.url, {
        method: 'POST',
        headers: { 'Content-Type': 'application/json; charset=utf-8', ...this.sign(post, body) },
        body,
        redirect: 'manual',
        dispatcher: this.dispatcher,
        signal: AbortSignal.timeout(TIMEOUT_MS),
      });
      await response.body?.cancel();
      const { ok, status, headers } = response;
      const isLimited = status === (HttpStatus.TOO_MANY_REQUESTS as number);
      return {
        isSent: ok,
        isTransient: isLimited || status >= (HttpStatus.INTERNAL_SERVER_ERROR as number),
        waitMs: isLimited ? readRetryAfter(headers.get('Retry-After') ?? '') : undefined,
        answer: String(status),
      };
    } catch (error) {
      return { isSent: false, isTransient: true, answer: describeFailure(error as Error) };
    }
  }

  /** As Standard Webhooks says. The id is the same for every attempt, so a receiver can drop a repeat. */
  private sign(post: PlannedPost, body: string): Record<string, string> {
    const { webhookFormat, webhookSecret } = this.options;
    if (webhookFormat !== 'json') return {};
    const [id, time] = [digest(`${post.id} ${post.due_at}`), String(Math.floor(Date.now() / 1000))];
    const headers = { 'webhook-id': id, 'webhook-timestamp': time };
    if (!webhookSecret) return headers;
    const key = Buffer.from(webhookSecret.replace(/^whsec_/, ''), 'base64');
    const signature = createHmac('sha256', key).update(`${id}.${time}.${body}`).digest('base64');
    return { ...headers, 'webhook-signature': `v1,${signature}` };
  }
}

/** It is a number of seconds, or a date. */
function readRetryAfter(text: string): number | undefined {
  const waitMs = /^\d+$/.test(text) ? Number(text) * 1000 : Date.parse(text) - Date.now();
  return waitMs > 0 ? waitMs : undefined;
}

/** In either letter case. undici would take an empty lower-case one over the other. */
function variable(name: string): string {
  return [process.env[name], process.env[name.toUpperCase()]].find(Boolean) ?? '';
}

function describeFailure(error: Error): string {
  if (error.name === 'TimeoutError') return 'timeout';
  const { code, cause } = (error.cause ?? {}) as { code?: unknown; cause?: Error };
  const [, status] = /^Proxy response \((\d+)\)/.exec(cause?.message ?? '') ?? [];
  if (status) return `proxy ${status}`;
  return typeof code === 'string' ? code : 'no connection';
}
