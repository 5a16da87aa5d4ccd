import * as z from 'zod/mini';
import { described, type Output } from './fields';

const game = z.object({
  id: z.string(),
  family: described(z.string(), 'Shared by the modes of one game.'),
  rules: described(z.int(), 'The latest version of its rules. Earlier ones are still accepted.'),
  title: z.object({ ko: z.string(), en: z.string() }),
});

export const gameSchemas = { Games: z.array(game) };

export type GameInfo = Output<typeof game>;
