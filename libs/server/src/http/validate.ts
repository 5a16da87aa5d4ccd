import { HttpStatus } from '@nestjs/common';
import { createZodValidationPipe } from 'nestjs-zod';
import type * as z from 'zod/mini';
import { HttpProblem } from './problem';

/** Validates each parameter whose declared type was made by `createZodDto`. */
export const QueryPipe = createZodValidationPipe({
  createValidationException: (error) => badFields(error as z.core.$ZodError, 'The query'),
});

/** `whole` names the input, for a fault that is in none of its fields. */
export function validate<Value>(
  schema: z.ZodMiniType<Value>,
  input: unknown,
  whole: string,
): Value {
  const parsed = schema.safeParse(input);
  if (parsed.success) return parsed.data;
  throw badFields(parsed.error, whole);
}

function badFields({ issues }: z.core.$ZodError, whole: string): HttpProblem {
  const faults = issues.map(
    ({ path, message }) => `${path.length > 0 ? `"${path.join('.')}"` : whole} ${message}.`,
  );
  const fields = [...new Set(issues.flatMap(({ path }) => path.slice(0, 1).map(String)))];
  return new HttpProblem(HttpStatus.BAD_REQUEST, [...new Set(faults)].join(' '), { fields });
}
