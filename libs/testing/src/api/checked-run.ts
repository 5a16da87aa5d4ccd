import { randomBytes } from 'node:crypto';

/** An entry with a run, for storage, which takes a run as checked and does not replay it. */
export function checkedRun({
  game = '2048',
  seed = 0,
  score = 4,
  inputs = 'LR',
  name = 'Ada',
  date = '2030-01-31T00:00:00.000Z',
  player = undefined as string | undefined,
  day = undefined as string | undefined,
} = {}) {
  const id = randomBytes(8).toString('hex');
  const record = { id, game, day, name, player, score, date, seed: String(seed).padStart(32, '0') };
  return { record, replay: { rules: 1, inputs } };
}
