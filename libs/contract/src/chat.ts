import * as z from 'zod/mini';
import { described, type Output } from './fields';

export const CHAT_FORMATS = ['slack', 'teams', 'google-chat', 'mattermost', 'json'] as const;

const message = z.object({
  heading: z.string(),
  paragraphs: described(z.array(z.array(z.string())), 'Each is a list of lines of plain text.'),
  link: z.object({ label: z.string(), url: z.string() }),
});

const delivery = z.object({
  type: z.enum(['morning', 'result', 'record', 'test']),
  dueAt: z.iso.datetime(),
  state: z.enum(['waiting', 'sent', 'failed']),
  attempts: z.int(),
  answer: described(z.optional(z.string()), "The last attempt's HTTP status, or why it had none."),
});

export const chatSchemas = {
  ChatDelivery: delivery,
  ChatStatus: z.object({
    format: described(z.nullable(z.enum(CHAT_FORMATS)), 'Null while no webhook is set.'),
    time: described(z.string(), "When the morning's post is due, as HH:MM."),
    preview: described(message, "The morning's post, as it would read now."),
    deliveries: described(z.array(delivery), 'The last 20, newest first.'),
  }),
};

export type ChatFormat = (typeof CHAT_FORMATS)[number];
export type ChatMessage = Output<typeof message>;
export type ChatDelivery = Output<typeof delivery>;
export type ChatStatus = Output<typeof chatSchemas.ChatStatus>;
