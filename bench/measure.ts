const ROUNDS = 5;

export function percentile(values: readonly number[], share: number) {
  if (values.length === 0) throw new Error('Nothing was measured.');
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1]!;
}

export const median = (values: readonly number[]) => percentile(values, 0.5);

/** Each one's median over five rounds, after one to warm up. Taking turns spreads the noise. */
export async function alternate<const Measures extends (() => number | Promise<number>)[]>(
  ...measures: Measures
) {
  const results = measures.map((): number[] => []);
  for (let round = 0; round <= ROUNDS; round++) {
    for (const [index, measure] of measures.entries()) results[index]!.push(await measure());
  }
  return results.map((values) => median(values.slice(1))) as { [Index in keyof Measures]: number };
}

export async function millisecondsOf(work: () => unknown) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export const figure = (value: number) =>
  value.toLocaleString(
    'en',
    value < 100 ? { maximumSignificantDigits: 2 } : { maximumFractionDigits: 0 },
  );

/** Prints a row of the table. A miss also sets the exit code. */
export function report(measure: string, result: string, target = '', isMet = true) {
  console.log(`| ${measure} | ${result} | ${target}${isMet ? '' : ' **Missed**'} |`);
  if (!isMet) process.exitCode = 1;
}
