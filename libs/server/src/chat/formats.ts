// A message's body for each chat service. Every line may hold names, so each format makes sure
// that no line can ping, link or format.
import type { ChatFormat, ChatMessage } from '@breakroom/contract';
import type { PlannedPost } from './chat.repository';

/** From an ASCII mark to its full-width twin. */
const FULL_WIDTH_OFFSET = 0xfee0;
const HAIR_SPACE = '\u200a';

export const FORMATS: Record<ChatFormat, (message: ChatMessage, post: PlannedPost) => object> = {
  slack,
  teams,
  'google-chat': (message) => ({
    text: `${asInertText(message)}<${message.link.url}|${message.link.label}>`,
  }),
  mattermost: (message) => ({
    text: `${asInertText(message)}[${message.link.label}](${message.link.url})`,
  }),
  json: (data, { type, due_at }) => ({ type, timestamp: due_at, data }),
};

function slack({ heading, paragraphs, link }: ChatMessage): object {
  const escape = (text: string): string =>
    text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
  const sections = [[heading], ...paragraphs].map((lines) => ({
    type: 'plain_text',
    text: escape(lines.join('\n')),
    emoji: false,
  }));
  const linked = { type: 'mrkdwn', text: `<${escape(link.url)}|${link.label}>`, verbatim: true };
  return {
    // Only a notification shows this.
    text: withoutMarkup(heading),
    blocks: [...sections, linked].map((text) => ({ type: 'section', text })),
    unfurl_links: false,
  };
}

function teams({ heading, paragraphs, link }: ChatMessage): object {
  const block = (line: string, index: number, weight = 'default'): object => ({
    type: 'RichTextBlock',
    spacing: index === 0 ? 'default' : 'none',
    // A TextRun parses no Markdown, but it does fill in {{DATE(…)}}.
    inlines: [{ type: 'TextRun', text: line.replace(/\{(?=\{)/g, `{${HAIR_SPACE}`), weight }],
  });
  const content = {
    $schema: 'http://adaptivecards.io/schemas/adaptive-card.json',
    type: 'AdaptiveCard',
    version: '1.2',
    body: [
      block(heading, 0, 'bolder'),
      ...paragraphs.flatMap((lines) => lines.map((line, index) => block(line, index))),
    ],
    actions: [{ type: 'Action.OpenUrl', title: link.label, url: link.url }],
  };
  const contentType = 'application/vnd.microsoft.card.adaptive';
  return { type: 'message', attachments: [{ contentType, contentUrl: null, content }] };
}

function asInertText({ heading, paragraphs }: ChatMessage): string {
  return [[heading], ...paragraphs]
    .map((lines) => `${withoutMarkup(lines.join('\n'))}\n\n`)
    .join('');
}

/** For services that have no escape: marks become look-alikes, and a hair space breaks up a host's name. */
function withoutMarkup(text: string): string {
  return text
    .replace(/[<>@*_~`[\]#|\\&$]|:(?=\S)/g, (mark) =>
      String.fromCharCode(mark.charCodeAt(0) + FULL_WIDTH_OFFSET),
    )
    .replace(/\.(?=[\p{L}\p{N}])/gu, `.${HAIR_SPACE}`);
}
