import * as z from 'zod/mini';
import { described, type Output } from './fields';

const sheetFault = z.object({
  cause: z.enum([
    'workbook',
    'charset',
    'no-headings',
    'no-ids',
    'two-columns',
    'open-quote',
    'stray-cell',
    'total',
    'other-game',
    'lost-name',
    'name',
    'score',
    'date',
    'future-date',
    'other',
  ]),
  row: z.optional(z.int()),
  cell: z.optional(z.string()),
});

export const problemSchema = described(
  z.object({
    type: z.string(),
    title: z.string(),
    status: z.int(),
    detail: z.string(),
    fields: described(z.optional(z.array(z.string())), 'The fields that are malformed.'),
    sheet: described(z.optional(sheetFault), 'Why a spreadsheet was refused.'),
  }),
  'An error, as RFC 9457 describes it.',
);

export type Problem = Output<typeof problemSchema>;
export type SheetFault = Output<typeof sheetFault>;
