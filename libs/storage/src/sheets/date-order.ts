// 3/7/2025 is in March or in July, and 25.3.7 could even be in 2007. But a whole column is in one
// order, so the other dates in it often leave only one.

const SHORT_DATE = /^(\d\d?)[-/.] ?(\d\d?)[-/.] ?(\d{4}|\d\d?)\b\.?(.*)$/;
/** Where the year, the month and the day stand. */
const ORDERS = [
  [0, 1, 2],
  [2, 0, 1],
  [2, 1, 0],
] as const;

/** Gives a function that puts the year first in a date of this column, if it has only one meaning. */
export function yearFirstIn(
  column: readonly string[],
  latestYear: number,
): (cell: string) => string {
  // A cell that is a date in no order is refused by itself, and says nothing of the others.
  const dates = [...new Set(column)].filter((cell) => ORDERS.some((order) => inOrder(cell, order)));
  const valid = ORDERS.filter((order) => dates.every((cell) => inOrder(cell, order)));
  const past = valid.filter((order) =>
    dates.every((cell) => parseInt(inOrder(cell, order) ?? '') <= latestYear),
  );
  const possible = past.length > 0 ? past : valid;
  return (cell) => {
    const [meaning, ...others] = new Set(possible.map((order) => inOrder(cell, order)));
    return meaning && others.length === 0 ? meaning : cell;
  };
}

function inOrder(cell: string, order: (typeof ORDERS)[number]): string | undefined {
  const [, ...parts] = SHORT_DATE.exec(cell) ?? [];
  const [year = '', month = '', day = ''] = order.map((index) => parts[index]);
  if (year.length < 2 || Number(month) > 12 || Number(day) > 31) return undefined;
  return `${year.padStart(4, '20')}-${Number(month)}-${Number(day)}${parts[3] ?? ''}`;
}
