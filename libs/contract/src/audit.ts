import * as z from 'zod/mini';
import { described, type Output } from './fields';

export const auditEventSchema = z.object({
  who: described(z.string(), "The administrator's user header, or `token` where there was none."),
  when: z.iso.datetime(),
  what: z.enum([
    'hide',
    'show',
    'rename',
    'new-key',
    'erase',
    'remove',
    'import',
    'create-cup',
    'change-cup',
    'delete-cup',
  ]),
  count: described(z.int(), 'How many entries it affected, or 1 for a cup.'),
  target: described(z.optional(z.string()), 'The id of the player, the entry or the cup.'),
  game: described(z.optional(z.string()), 'The game that an import or a removal was for.'),
  title: described(z.optional(z.string()), "The cup's title."),
});

export const auditSchemas = { AuditLog: z.object({ events: z.array(auditEventSchema) }) };

export type AuditEvent = Output<typeof auditEventSchema>;
export type AuditLog = Output<typeof auditSchemas.AuditLog>;
