// Decides what a sheet's columns mean, from their headings and from what they hold.
import { columnsOf, plainText, type Columns } from './columns';
import { SheetError } from './sheet-error';
import type { Row } from './table';

const OWN_ID = /^[0-9a-f]{16}$/;
/** `2`, `Round 2` or `2회`. */
const ROUND = /^(round|game|set|match|heat|제)?\d{1,3}(회|회차|차|판|라운드|경기|게임)?$/;
const LIKE_A_DATE = /\d\D+\d+\D+\d|\d\W[a-z]{3,}\W+\d/i;

export interface Layout {
  readonly columns: Columns;
  readonly ignoredColumns: string[];
}

export function layoutOf(header: Row, rows: readonly Row[]): Layout {
  const found = columnsOf(header.cells, header.number);
  const { id, name, score, date, day, team, game, rank, player, verified } = found;
  const hasOwnHeadings =
    verified !== undefined &&
    (header.cells.includes('local_date') ||
      [game, day, rank, player].every((at) => at !== undefined));
  if (hasOwnHeadings && id === undefined) {
    const message = 'it is an export without its "id" column, so removed entries would come back';
    throw new SheetError(message, { cause: 'no-ids' });
  }
  // Another system's ids would collide from game to game. Its `Day` may hold `Mon`, and its `Game` a number.
  const isOurs = hasOwnHeadings || cellsAt(rows, id).some((cell) => OWN_ID.test(cell));
  const hasDatesAsDay = cellsAt(rows, day).some((cell) => LIKE_A_DATE.test(cell.slice(0, 50)));
  const hasRounds = cellsAt(rows, game).every((cell) => ROUND.test(plainText(cell)));
  const used = isOurs
    ? found
    : {
        name,
        score,
        team,
        date: date ?? (hasDatesAsDay ? day : undefined),
        game: hasRounds ? undefined : game,
      };

  const headings = header.cells.slice(0, header.cells.findLastIndex(Boolean));
  const unheaded = headings.flatMap((heading, at) =>
    heading === '' && at < 26 && cellsAt(rows, at).length > 0
      ? `(${String.fromCharCode(65 + at)})`
      : [],
  );
  const unused = header.cells.filter(
    (heading, at) =>
      heading !== '' && !Object.values(used).includes(at) && !(isOurs && heading === 'local_date'),
  );
  return {
    columns: Object.fromEntries(
      Object.entries<number | undefined>(used).filter(([, at]) => at !== undefined),
    ),
    ignoredColumns: [...unheaded, ...unused],
  };
}

/** A column's cells that are not empty. */
export function cellsAt(rows: readonly Row[], at = -1): string[] {
  return rows.map(({ cells }) => cells[at] ?? '').filter(Boolean);
}
