import { HttpStatus } from '@nestjs/common';
import type * as z from 'zod/mini';
import { HttpProblem } from './problem';

export function validate<Value>(
  schema: z.ZodMiniType<Value>,
  input: unknown,
  whole = 'The query',
): Value {
  const parsed = schema.safeParse(input);
  if (parsed.success) return parsed.data;

  const faults = parsed.error.issues.map(
    ({ path, message }) => `${path.length > 0 ? `"${path.join('.')}"` : whole} ${message}.`,
  );
  throw new HttpProblem(HttpStatus.BAD_REQUEST, [...new Set(faults)].join(' '));
}
