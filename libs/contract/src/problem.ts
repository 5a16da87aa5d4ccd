import * as z from 'zod/mini';
import { described, type Output } from './fields';

export const problemSchema = described(
  z.object({ type: z.string(), title: z.string(), status: z.int(), detail: z.string() }),
  'An error, as RFC 9457 describes it.',
);

export type Problem = Output<typeof problemSchema>;
