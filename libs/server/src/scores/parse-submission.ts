import { API_SCHEMAS, type Submission } from '@breakroom/contract';
import { HttpStatus } from '@nestjs/common';
import { parseJson } from '../http/json-body';
import { HttpProblem } from '../http/problem';
import { validate } from '../http/validate';

/** Gives the submission in a body, under the caller's own name if the server knows it. */
export function parseSubmission(bytes: Buffer, name: string | undefined): Submission {
  const body = parseJson(bytes);
  const isObject = typeof body === 'object' && body !== null && !Array.isArray(body);
  if (isObject && 'score' in body && !['rules', 'seed', 'inputs'].some((key) => key in body)) {
    throw new HttpProblem(
      HttpStatus.BAD_REQUEST,
      '"rules", "seed" and "inputs" are missing. A score needs its run, because the server ' +
        "replays the run to verify it. Scores with no run are the administrator's to add, " +
        'through /import.',
    );
  }
  if (name === undefined || !isObject) return validate(API_SCHEMAS.Submission, body, 'The body');
  // That name has had its own check, and may be longer than one that is typed.
  return { ...validate(API_SCHEMAS.Submission, { ...body, name: '-' }, 'The body'), name };
}
