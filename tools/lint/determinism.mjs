/** The language fixes the results of these to the last bit. It leaves `sin`, `pow` and the rest open. */
const EXACT_MATH = 'abs|ceil|clz32|floor|fround|imul|max|min|round|sign|sqrt|trunc';

const OUTSIDE_WORLD = [
  'Date',
  'Intl',
  'Temporal',
  'crypto',
  'document',
  'globalThis',
  'performance',
  'process',
  'setInterval',
  'setTimeout',
  'window',
];

const INEXACT = 'Engines differ here. Rules use + - * /, sqrt, rounding and integer operations.';

/**
 * A run recorded in any browser must replay to the same state on the server.
 * @type {import('eslint').Linter.RulesRecord}
 */
export const determinism = {
  'no-restricted-globals': [
    'error',
    ...OUTSIDE_WORLD.map((name) => ({
      name,
      message: 'Rules depend on the seed and inputs alone.',
    })),
  ],
  'no-restricted-syntax': [
    'error',
    {
      selector: `MemberExpression[object.name='Math']:not([computed=false][property.name=/^(${EXACT_MATH})$/])`,
      message: INEXACT,
    },
    { selector: ":not(MemberExpression) > Identifier[name='Math']", message: INEXACT },
    { selector: "[operator='**'], [operator='**=']", message: INEXACT },
    { selector: 'MemberExpression[property.name=/^(localeCompare|toLocale)/]', message: INEXACT },
  ],
};
