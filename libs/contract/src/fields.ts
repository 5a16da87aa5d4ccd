import * as z from 'zod/mini';
import { readName, type NameFault } from './name';

/** Each message follows the field's name in a problem's `detail`. */
export function mustBe(expected: string): { error: (issue: { input: unknown }) => string } {
  return {
    error: ({ input }) => `${input === undefined ? 'is missing: it ' : ''}must be ${expected}`,
  };
}

export function nameField(maxLength: number): z.ZodMiniType<string, string> {
  const messages: Record<NameFault, string> = {
    empty: 'must have at least one visible character',
    'too-long': `must be at most ${maxLength} characters and 400 bytes`,
    forbidden: 'must not contain control or direction-override characters',
  };
  return z.pipe(
    z.string(mustBe('text')),
    z.transform((input, { issues }) => {
      const reading = readName(input, maxLength);
      if (reading.ok) return reading.name;
      issues.push({ code: 'custom', input, message: messages[reading.fault] });
      return z.NEVER;
    }),
  );
}

/** Years before 1000 are typing slips, and the year 0 is one that PostgreSQL refuses. */
export function dayField(expected = 'a date such as 2030-01-31'): z.ZodMiniType<string, string> {
  const message = mustBe(expected);
  return z.iso.date(message).check(z.refine((day) => day >= '1000', message));
}

/** A value of the sign-on proxy's user header. */
export function playerField(): z.ZodMiniType<string, string> {
  const message = mustBe('1 to 400 characters, with no control characters');
  return z
    .string(message)
    .check(z.refine((player) => /^[^\p{Cc}\p{Cs}]{1,400}$/u.test(player), message));
}

/** Adds to what the OpenAPI document says of a schema. */
export function described<Schema extends z.ZodMiniType>(
  schema: Schema,
  description: string,
  keywords: object = {},
): Schema {
  const copy = schema.clone();
  z.globalRegistry.add(copy, { description, ...keywords });
  return copy;
}

/** The type of what a schema gives. */
export type Output<Schema extends z.ZodMiniType> = Readonly<z.output<Schema>>;
