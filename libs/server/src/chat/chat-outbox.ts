// Sends the posts that are due, beside the requests and never in one. A post is a row in the store,
// which one replica claims before it sends, so restarts and replicas repeat nothing.
import type { ChatDelivery, ChatStatus } from '@breakroom/contract';
import { newId, type ChatPostRow } from '@breakroom/storage';
import {
  HttpStatus,
  Inject,
  Injectable,
  Logger,
  type OnApplicationBootstrap,
  type OnModuleDestroy,
} from '@nestjs/common';
import { setTimeout } from 'node:timers/promises';
import { HttpProblem } from '../http/problem';
import { OPTIONS, type ServerOptions } from '../options';
import { ChatSchedule, MAX_LATE_MS } from './chat-schedule';
import { ChatWriter } from './chat-writer';
import { ChatRepository, type PlannedPost, type SendOutcome } from './chat.repository';
import { Webhook, type Attempt } from './webhook';

const CHECK_EVERY_MS = 5000;
/** Slack and Google Chat take one post a second. */
const GAP_MS = 1000;
/** If a replica dies while it sends, another takes the post after this long. */
const CLAIM_MS = 60_000;
const FIRST_RETRY_MS = 30_000;
const DELIVERIES_SHOWN = 20;

@Injectable()
export class ChatOutbox implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly webhook: Webhook | undefined;
  private timer: NodeJS.Timeout | undefined;
  private sending: Promise<void> | undefined;

  constructor(
    @Inject(OPTIONS) private readonly options: ServerOptions,
    private readonly schedule: ChatSchedule,
    private readonly writer: ChatWriter,
    private readonly repository: ChatRepository,
  ) {
    this.webhook = options.webhookUrl ? new Webhook(options.webhookUrl, options) : undefined;
  }

  onApplicationBootstrap(): void {
    if (!this.webhook) return;
    this.timer = setInterval(() => void this.sendDue(), CHECK_EVERY_MS).unref();
    void this.sendDue();
  }

  /** Finishes the post that is on its way, or the next start would send it again. */
  async onModuleDestroy(): Promise<void> {
    clearInterval(this.timer);
    this.timer = undefined;
    await this.sending;
  }

  /** It never rejects: if the store is away, the next check tries again. */
  sendDue(): Promise<void> {
    return (this.sending ??= this.sendEach()
      .catch((error: unknown) => {
        Logger.warn(`Cannot send chat posts yet: ${(error as Error).message}`);
      })
      .finally(() => (this.sending = undefined)));
  }

  async status(): Promise<ChatStatus> {
    return {
      format: this.webhook ? this.options.webhookFormat : null,
      time: this.options.webhookTime,
      preview: await this.writer.morning(await this.schedule.lastMorningAt()),
      deliveries: (await this.repository.latest(DELIVERIES_SHOWN)).map(deliveryOf),
    };
  }

  async sendTest(): Promise<ChatDelivery> {
    if (!this.webhook)
      throw new HttpProblem(HttpStatus.CONFLICT, 'Chat posts are off: set BREAKROOM_WEBHOOK_URL.');
    const post: PlannedPost = {
      id: newId(),
      type: 'test',
      subject: '',
      due_at: new Date().toJSON(),
    };
    const message = await this.writer.test(await this.schedule.lastMorningAt());
    const { isSent, answer } = await this.webhook.send(post, message);
    const outcome: SendOutcome = { state: isSent ? 'sent' : 'failed', answer };
    await this.repository.add([post], outcome);
    return deliveryOf({ ...post, ...outcome, attempts: 1 });
  }

  private async sendEach(): Promise<void> {
    await this.schedule.addDuePosts();
    while (this.webhook && this.timer) {
      const post = await this.repository.claim(new Date(Date.now() + CLAIM_MS).toJSON());
      if (!post) return;
      await this.send(this.webhook, post);
    }
  }

  private async send(webhook: Webhook, post: ChatPostRow): Promise<void> {
    if (isTooLate(post, Date.now()))
      return this.repository.settle(post.id, { state: 'failed', answer: post.answer });
    await setTimeout(GAP_MS);
    const message = await this.writer.write(post);
    if (!message) return this.repository.remove(post.id);
    const attempt = await webhook.send(post, message);
    if (!attempt.isSent)
      Logger.warn(`The webhook did not take the ${post.type} post: ${attempt.answer}`);
    await this.repository.settle(post.id, outcomeOf(post, attempt));
  }
}

function outcomeOf(
  post: ChatPostRow,
  { isSent, isTransient, waitMs, answer }: Attempt,
): SendOutcome {
  if (isSent) return { state: 'sent', answer };
  const nextAt = Date.now() + (waitMs ?? FIRST_RETRY_MS * 2 ** (post.attempts - 1));
  return isTransient && !isTooLate(post, nextAt)
    ? { state: 'waiting', answer, next_at: new Date(nextAt).toJSON() }
    : { state: 'failed', answer };
}

function isTooLate({ due_at }: ChatPostRow, time: number): boolean {
  return time > Date.parse(due_at) + MAX_LATE_MS;
}

function deliveryOf({
  type,
  due_at,
  state,
  attempts,
  answer,
}: Omit<ChatPostRow, 'next_at'>): ChatDelivery {
  return { type, dueAt: due_at, state, attempts, answer: answer ?? undefined };
}
