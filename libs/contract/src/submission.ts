import { SEED_PATTERN } from '@breakroom/engine';
import * as z from 'zod/mini';
import { dayField, described, mustBe, nameField } from './fields';
import { MAX_NAME_LENGTH } from './name';

const A_SEED = mustBe('32 lower-case hex digits');
const A_SCORE = mustBe('a whole number, 0 or more');

export const submissionSchema = z.object(
  {
    name: described(
      nameField(MAX_NAME_LENGTH),
      `1 to ${MAX_NAME_LENGTH} characters. A sign-on proxy's name header replaces it.`,
    ),
    rules: z.int(mustBe("a whole number, the version of the game's rules")),
    seed: z.string(A_SEED).check(z.regex(SEED_PATTERN, A_SEED)),
    inputs: z.string(mustBe("text, the player's inputs")),
    score: z.int(A_SCORE).check(z.nonnegative(A_SCORE)),
    day: described(z.optional(dayField()), 'For a daily run: today or yesterday.'),
    earnedBy: described(
      z.optional(z.string(mustBe('the "player" that /me gave'))),
      'The `player` from `/me`. If someone else is signed in by now, the answer is 401.',
    ),
  },
  mustBe('a JSON object with name, rules, seed, inputs and score'),
);

export type Submission = z.output<typeof submissionSchema>;
