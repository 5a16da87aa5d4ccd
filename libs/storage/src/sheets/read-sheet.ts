import type { SkipReason } from '@breakroom/contract';
import { setImmediate } from 'node:timers/promises';
import { erasedKeys } from '../entries/keys';
import type { FullRecord } from '../entries/record';
import { EntryReader, type Defaults, type EntryFault } from '../format/entry-reader';
import { excerpt } from '../format/excerpt';
import { plainText, type Field } from './columns';
import { yearFirstIn } from './date-order';
import { cellsAt, layoutOf } from './layout';
import { SheetError } from './sheet-error';
import { readTable, type Row } from './table';
import { Totals } from './totals';

const ROWS_A_TURN = 500;
/** A sheet's time zone may be ahead of the site's. */
const MAX_MS_AHEAD = 86_400_000;
/** A formula's error, or what Excel saves for letters that the encoding lacks. */
const LOST_TEXT = /^(#(N\/A|[A-Z/0]+[!?])|Err:\d+|\?[? ]*\?)$/;

type Cells = Partial<Record<Field, string>>;

interface SheetOptions extends Defaults {
  readonly game: string;
  readonly charset: string;
  /** What a `Game` column may call it. */
  readonly gameNames: readonly string[];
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
  const { columns, ignoredColumns } = layoutOf(header, rows);
  const wantedGame = gameNames.map(plainText);
  const latest = Date.parse(defaults.date) + MAX_MS_AHEAD;
  const yearFirst = yearFirstIn(cellsAt(rows, columns.date), new Date(latest).getUTCFullYear());
  const timeZone = /\((utc|gmt)\)/i.test(header.cells[columns.date ?? -1] ?? '')
    ? 'UTC'
    : defaults.timeZone;
  const width = header.cells.findLastIndex(Boolean) + 1;

  const reader = new EntryReader({ ...defaults, timeZone, isImportedList: true }, ['row', 'rows']);
  const entries: Sheet['entries'][number][] = [];
  const skipped: Sheet['skipped'][number][] = [];
  const totals = new Totals();
  for (const [index, row] of rows.entries()) {
    if (index % ROWS_A_TURN === 0) await setImmediate();
    const cells: Cells = Object.fromEntries(
      Object.entries(columns).map(([field, at]) => [field, row.cells[at] ?? '']),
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
    if (!cells.id) checkName(row, cells, totals);
    if (isOtherGame)
      throw faultIn(
        row,
        'other-game',
        cells.game,
        `as its game, which is not ${defaults.game}; import one game's rows at a time, or delete the column`,
      );

    const reading = reader.read(
      entryOf({ ...cells, date: yearFirst(cells.date ?? '') }),
      row.number,
    );
    if ('cause' in reading) throw cellFault(row, cells, reading);
    if (!cells.id && Date.parse(reading.record.date) > latest)
      throw faultIn(row, 'future-date', cells.date, 'as its date, which is in the future');
    entries.push({
      ...reading,
      row: row.number,
      barredBy: cells.id ? erasedKeys(reading.record) : undefined,
    });
    totals.add(reading.record.score);
  }
  return { entries, skipped, ignoredColumns };
}

function ownSkipReason({ day, rank }: Cells, isOtherGame: boolean): SkipReason | undefined {
  if (isOtherGame) return 'other-game';
  if (day) return 'daily';
  return rank === '' ? 'hidden' : undefined;
}

function checkName(row: Row, { name = '', team = '', score = '' }: Cells, totals: Totals): void {
  const lost = [name, team].find((cell) => LOST_TEXT.test(cell));
  if (lost)
    throw faultIn(
      row,
      'lost-name',
      lost,
      'in place of a name; mend it, and save the file as CSV UTF-8',
    );
  const label = totals.labelIn(row.cells, name, Number(score.replaceAll(',', '')));
  if (label) throw faultIn(row, 'total', label, 'and looks like a total, not a player; delete it');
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
