import { SEED_PATTERN } from '@breakroom/engine';
import {
  DIFFICULTY_IDS,
  MAX_LEVEL,
  MOVE_IDS,
  RIVAL_IDS,
  SCARF_IDS,
  battleOf,
  deckFault,
  type Progress,
} from '@breakroom/finger-wag/rules';
import * as z from 'zod/mini';

/** Version 2 only added optional fields, so version 1 is read as it is. */
export const PROGRESS_VERSION = 2;

/** A file that was edited by hand may have quotes around a number. */
const whole = (min: number, max: number = Number.MAX_SAFE_INTEGER): z.ZodMiniType<number> =>
  z.pipe(
    z.transform((value) =>
      typeof value === 'string' && /^\d+$/.test(value) ? Number(value) : value,
    ),
    z.int().check(z.gte(min), z.lte(max)),
  );

const move = z.enum(MOVE_IDS);
const rival = z.enum(RIVAL_IDS);
const difficulty = z.enum(DIFFICULTY_IDS);
const level = whole(0, MAX_LEVEL);

const battleSchema = z
  .object({
    rules: z.int(),
    difficulty,
    rival: z.optional(rival),
    deck: z.array(z.object({ move, level })),
    seed: z.string().check(z.regex(SEED_PATTERN, { abort: true })),
    inputs: z.string(),
  })
  .check(
    z.refine((run) => {
      const lent = Object.fromEntries(run.deck.map((card) => [card.move, card]));
      return (
        !deckFault(
          run.deck.map((card) => card.move),
          lent,
        ) && battleOf(run) !== undefined
      );
    }),
  );

const collection = z.object({
  coins: whole(0),
  moves: z.partialRecord(move, z.object({ copies: whole(1), level })),
  deck: z.array(move),
  stars: z.optional(z.partialRecord(rival, z.array(difficulty))),
  scarf: z.optional(z.enum(SCARF_IDS)),
  journeyPaidOn: z.optional(z.string()),
});
const hasLegalDeck = z.refine<Progress>(({ deck, moves }) => !deckFault(deck, moves), {
  path: ['deck'],
});

/** Progress without its battle: what a file holds, and what survives a battle that cannot be read. */
export const collectionSchema: z.ZodMiniType<Progress> = collection.check(hasLegalDeck);

export const progressSchema: z.ZodMiniType<Progress> = z
  .object({ ...collection.shape, battle: z.optional(battleSchema) })
  .check(hasLegalDeck);
