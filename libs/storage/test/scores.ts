export function verified({
  game = '2048',
  seed = 0,
  score = 4,
  inputs = 'LR',
  name = 'Ada',
  date = '2030-01-31T00:00:00.000Z',
  player = undefined as string | undefined,
  day = undefined as string | undefined,
} = {}) {
  const run = { game, rules: 1, seed: String(seed).padStart(32, '0'), inputs, score };
  return { name, player, date, day, run };
}

export async function textOf(parts: AsyncIterable<string>) {
  let text = '';
  for await (const part of parts) text += part;
  return text;
}
