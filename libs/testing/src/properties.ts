import fc from 'fast-check';

/** Seeded, so that a failure happens again on the next run. */
export const PROPERTY_RUNS = { seed: 2048, numRuns: 300 };

export const seeds = fc.string({
  unit: fc.constantFrom(...Array.from('0123456789abcdef')),
  minLength: 32,
  maxLength: 32,
});
