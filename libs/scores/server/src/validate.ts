import { submissionSchema, type Submission } from '@breakroom/scores/contract';
import { HttpStatus } from '@nestjs/common';
import type * as z from 'zod/mini';
import { HttpProblem } from './problem';

export function validate<Value>(schema: z.ZodMiniType<Value>, input: unknown): Value {
  const parsed = schema.safeParse(input);
  if (parsed.success) return parsed.data;

  const faults = parsed.error.issues.map(
    ({ path, message }) => `${path.length > 0 ? `"${path.join('.')}"` : 'The body'} ${message}.`,
  );
  throw new HttpProblem(HttpStatus.BAD_REQUEST, [...new Set(faults)].join(' '));
}

export function validateSubmission(body: unknown): Submission {
  if (isBareScore(body)) {
    throw new HttpProblem(
      HttpStatus.BAD_REQUEST,
      '"rules", "seed" and "inputs" are missing. A score needs its run, because the server ' +
        "replays the run to verify it. Scores with no run are the administrator's to add, " +
        'through /import.',
    );
  }
  return validate(submissionSchema, body);
}

function isBareScore(body: unknown): boolean {
  if (typeof body !== 'object' || body === null) return false;
  return 'score' in body && !['rules', 'seed', 'inputs'].some((field) => field in body);
}
