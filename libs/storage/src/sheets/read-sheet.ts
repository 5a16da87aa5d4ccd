import type { SkipReason } from '@breakroom/contract';
import { setImmediate } from 'node:timers/promises';
import type { FullRecord } from '../entries/record';
import { EntryReader, type Defaults, type EntryFault } from '../format/entry-reader';
import { excerpt } from '../format/excerpt';
import { readDate } from '../format/read-date';
import { columnsOf, plainText, type Columns, type Field } from './columns';
import { yearFirstIn } from './date-order';
import { SheetError } from './sheet-error';
import { readTable, type Row } from './table';

const ROWS_A_TURN = 500;
/** A sheet's time zone may be ahead of the site's. */
const MAX_MS_AHEAD = 86_400_000;
const OWN_ID = /^[0-9a-f]{16}$/;
/** `Sales Total`, `합 계` or `Average:`. A name that only begins so is a total if the scores add up. */
const TOTAL =
  /(\b(sub|grand)?totals?|[합총소]\s*계|총\s*합|(^|\s)(평\s*균|계|sum|average))\s*(\(.*\)|:)?$/i;
const MAY_BE_TOTAL = /^(total\b|합계|총계|소계)/i;
/** A formula's error, or what Excel saves for letters that the encoding lacks. */
const LOST_NAME = /^(#(N\/A|[A-Z/0]+[!?])|\?[? ]*\?)$/;

type Cells = Partial<Record<Field, string>>;

interface SheetOptions extends Defaults {
  readonly game: string;
  readonly charset: string;
  /** The id and the titles of each mode. */
  readonly gameNames: ReadonlyMap<string, readonly string[]>;
}

export interface Sheet {
  readonly entries: readonly (FullRecord & { readonly row: number })[];
  readonly skipped: readonly { readonly row: number; readonly reason: SkipReason }[];
  readonly ignoredColumns: readonly string[];
}

/** Reads one game's scores, as a spreadsheet saves them in CSV. Throws a `SheetError`. */
export async function readSheet(
  bytes: Buffer,
  { charset, gameNames, ...defaults }: SheetOptions,
): Promise<Sheet> {
  const { header, rows } = readTable(bytes, charset);
  const columns = columnsOf(header.cells, header.number);
  const columnAt = (at = -1): string[] => rows.map(({ cells }) => cells[at] ?? '').filter(Boolean);
  // Breakroom's own CSV, perhaps with columns deleted. Another system's ids would collide from game to game.
  const isOurs =
    [columns.id, columns.game, columns.verified].every((at) => at !== undefined) ||
    columnAt(columns.id).some((id) => OWN_ID.test(id));
  const used = isOurs ? columns : usedOf(columns, columnAt, [...gameNames.values()].flat());
  const wantedGame = gameNames.get(defaults.game)?.map(plainText) ?? [];
  const yearFirst = yearFirstIn(columnAt(used.date));
  const width = header.cells.findLastIndex(Boolean) + 1;

  const reader = new EntryReader({ ...defaults, isImportedList: true }, ['row', 'rows']);
  const entries: Sheet['entries'][number][] = [];
  const skipped: Sheet['skipped'][number][] = [];
  let sum = 0;
  for (const [index, row] of rows.entries()) {
    if (index % ROWS_A_TURN === 0) await setImmediate();
    const cells: Cells = Object.fromEntries(
      Object.entries(used).map(([field, at]) => [field, row.cells[at] ?? '']),
    );
    const stray = row.cells.slice(width).find(Boolean);
    if (stray)
      throw faultIn(
        row,
        'stray-cell',
        stray,
        'past the last column; a cell with a comma needs quotes',
      );

    const isOtherGame = !!cells.game && !wantedGame.includes(plainText(cells.game));
    const reason = cells.id && ownSkipReason(cells, isOtherGame);
    if (reason) {
      skipped.push({ row: row.number, reason });
      continue;
    }
    if (!cells.id) checkName(row, cells, sum);
    if (isOtherGame)
      throw faultIn(
        row,
        'other-game',
        cells.game,
        `as its game, which is not ${defaults.game}; import one game's rows at a time`,
      );

    const reading = reader.read(
      entryOf({ ...cells, date: yearFirst(cells.date ?? '') }),
      row.number,
    );
    if ('cause' in reading) throw cellFault(row, cells, reading);
    if (!cells.id && Date.parse(reading.record.date) > Date.parse(defaults.date) + MAX_MS_AHEAD)
      throw faultIn(row, 'future-date', cells.date, 'as its date, which is in the future');
    entries.push({ ...reading, row: row.number });
    sum += reading.record.score;
  }

  const isIgnored = (heading: string, at: number): boolean =>
    heading !== '' && !Object.values(used).includes(at) && !(isOurs && heading === 'local_date');
  return { entries, skipped, ignoredColumns: header.cells.filter(isIgnored) };
}

/** The columns that count in someone else's sheet, where `Day` may hold `Mon` and `Game` a number. */
function usedOf(
  { name, score, date, day, team, game }: Columns,
  columnAt: (at?: number) => string[],
  gameNames: readonly string[],
): Columns {
  const days = columnAt(day);
  const hasDates = days.length > 0 && !!readDate(yearFirstIn(days)(days[0] ?? ''), 'UTC');
  const games = [...new Set(columnAt(game).map(plainText))];
  const namesGames =
    gameNames.some((known) => games.includes(plainText(known))) ||
    games.filter((text) => !/\d/.test(text)).length > 1;
  const used = {
    name,
    score,
    team,
    date: date ?? (hasDates ? day : undefined),
    game: namesGames ? game : undefined,
  };
  return Object.fromEntries(Object.entries(used).filter(([, at]) => at !== undefined));
}

function ownSkipReason({ day, rank }: Cells, isOtherGame: boolean): SkipReason | undefined {
  if (isOtherGame) return 'other-game';
  if (day) return 'daily';
  return rank === '' ? 'hidden' : undefined;
}

/** `sum` is that of the scores above. */
function checkName(row: Row, { name = '', score = '' }: Cells, sum: number): void {
  if (LOST_NAME.test(name))
    throw faultIn(
      row,
      'lost-name',
      name,
      'in place of a name; mend it, and save the file as CSV UTF-8',
    );
  const label = (name === '' ? row.cells : [name]).find(
    (cell) => cell.length < 100 && TOTAL.test(cell),
  );
  const addsUp = MAY_BE_TOTAL.test(name) && Number(score.replaceAll(',', '')) === sum;
  if (label ?? addsUp)
    throw faultIn(row, 'total', label ?? name, 'and looks like a total, not a player; delete it');
}

/** Breakroom's own CSV has a quote before what could be a formula. */
function entryOf({ id, name, score, date, player, team }: Cells): object {
  const unescaped = (cell?: string): string | undefined =>
    id ? cell?.replace(/^'(?=[=+\-@])/, '') : cell;
  const entry = {
    id,
    name: unescaped(name),
    player: unescaped(player),
    team: unescaped(team),
    score: score?.normalize('NFKC').replace(/(\.00?|\s?점)$/, ''),
    date,
  };
  return Object.fromEntries(Object.entries(entry).filter(([, cell]) => cell));
}

function cellFault(
  { number: row }: Row,
  cells: Cells,
  { cause: message, field = 'id' }: EntryFault,
): SheetError {
  const cause = field === 'name' || field === 'score' || field === 'date' ? field : 'other';
  return new SheetError(message, { cause, row, cell: cells[field as Field] });
}

function faultIn(
  { number: row }: Row,
  cause: SheetError['fault']['cause'],
  cell: string | undefined,
  rest: string,
): SheetError {
  return new SheetError(`row ${row} has ${excerpt(cell)} ${rest}`, { cause, row, cell });
}
