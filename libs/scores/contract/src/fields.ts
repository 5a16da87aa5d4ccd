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
