import { TextDecoder, getBOMEncoding } from '@exodus/bytes/encoding.js';
import { parse } from 'csv-parse/sync';
import { setImmediate } from 'node:timers/promises';
import type { FullRecord } from '../entries/record';
import { EntryReader, type Defaults } from './entry-reader';
import { excerpt } from './excerpt';
import { invalid, type Invalid } from './score-format';

const DELIMITERS = [',', ';', '\t'];
/** How far down the header may be, under titles and empty rows. */
const MAX_HEADER_ROW = 30;
const ROWS_A_TURN = 500;
/** For each field, the first of these that the header has is its column. */
const HEADINGS = {
  name: ['name', '이름', '성명', 'player name', 'nickname', '닉네임', 'player'],
  score: ['score', '점수', 'high score', '최고 점수', 'points'],
  date: ['date', '날짜', '일자', '일시'],
  id: ['id'],
  game: ['game'],
  day: ['day'],
  player: ['player'],
  verified: ['verified'],
};
const SUMMARY = /^((grand |sub)?totals?|sum|average|합계|총계|소계|총합|평균):?$/i;
const OWN_ID = /^[0-9a-f]{16}$/;

type Field = keyof typeof HEADINGS;
type Cells = Partial<Record<Field, string>>;

interface Spreadsheet {
  readonly kind: 'spreadsheet';
  readonly records: readonly FullRecord[];
  /** Rows of a daily board or of another game. */
  readonly skipped: number;
}

/** Reads a list of one game's scores, as a spreadsheet saves it in CSV. */
export async function readSpreadsheet(
  bytes: Uint8Array,
  charset: string,
  defaults: Defaults & { readonly game: string },
): Promise<Spreadsheet | Invalid> {
  const table = readTable(bytes, charset);
  if ('cause' in table) return table;
  const { rows, headerAt } = table;
  const header = (rows[headerAt] ?? []).map(headingOf);
  const columns = columnsIn(header);
  const twice = columns
    .map(([, at]) => header[at] ?? '')
    .find((text) => header.indexOf(text) !== header.lastIndexOf(text));
  if (twice) return invalid(`row ${headerAt + 1} has two columns headed "${twice}"`);

  const width = header.findLastIndex(Boolean) + 1;
  const reader = new EntryReader(defaults, ['row', 'rows']);
  const records: FullRecord[] = [];
  let skipped = 0;
  for (const [index, row] of rows.entries()) {
    if (index % ROWS_A_TURN === 0) await setImmediate();
    if (index <= headerAt || row.every((cell) => cell.trim() === '')) continue;
    const stray = row.slice(width).find((cell) => cell.trim() !== '');
    if (stray !== undefined)
      return invalid(
        `row ${index + 1} has ${excerpt(stray)} past the last column; a cell with a comma needs quotes`,
      );

    const cells: Cells = Object.fromEntries(
      columns.map(([field, at]) => [field, row[at]?.trim() ?? '']),
    );
    const isOurs = cells.game !== undefined && cells.verified !== undefined;
    if (!isOurs && SUMMARY.test(cells.name ?? ''))
      return invalid(`row ${index + 1} looks like a total, and not a player; delete it`);
    if (isOtherBoard(cells, defaults.game)) skipped++;
    else {
      const reading = reader.read(entryOf(cells, isOurs), index + 1);
      if (typeof reading === 'string') return invalid(reading);
      records.push(reading);
    }
  }
  return { kind: 'spreadsheet', records, skipped };
}

function readTable(
  bytes: Uint8Array,
  charset: string,
): { rows: string[][]; headerAt: number } | Invalid {
  // Excel calls the Korean code page by a name that the web's list of encodings lacks.
  const encoding = getBOMEncoding(bytes) ?? charset.replace(/^(cp|ms)949$/i, 'windows-949');
  let text: string;
  try {
    text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch (error) {
    return invalid(
      error instanceof RangeError
        ? `the charset ${excerpt(charset)} is unknown; try utf-8 or cp949`
        : `the file is not ${encoding} text; give the charset that it was saved in, such as cp949 from Korean Excel, or save it as CSV UTF-8`,
    );
  }
  let fault = 'no row has the headings "name" and "score", or "이름" and "점수"';
  for (const delimiter of DELIMITERS) {
    const options = {
      delimiter,
      record_delimiter: ['\r\n', '\n', '\r'],
      relax_column_count: true,
      relax_quotes: true,
    };
    try {
      const top: string[][] = parse(text, { ...options, to: MAX_HEADER_ROW });
      const headerAt = top.findIndex(isHeader);
      if (headerAt >= 0) return { rows: parse(text, options), headerAt };
    } catch (error) {
      fault = `row ${(error as { records: number }).records + 1} opens a quote and never closes it`;
    }
  }
  return invalid(fault);
}

function headingOf(cell: string): string {
  return cell.normalize('NFKC').trim().toLowerCase();
}

function columnsIn(header: readonly string[]): [Field, number][] {
  return Object.entries(HEADINGS).flatMap(([field, headings]): [Field, number][] => {
    const found = headings.find((heading) => header.includes(heading));
    return found ? [[field as Field, header.indexOf(found)]] : [];
  });
}

function isHeader(row: readonly string[]): boolean {
  const fields = columnsIn(row.map(headingOf)).map(([field]) => field);
  return fields.includes('name') && fields.includes('score');
}

function isOtherBoard({ day, game }: Cells, wanted: string): boolean {
  return !!day || (!!game && game.toLowerCase() !== wanted);
}

/** Breakroom's own CSV also gives the player, and has a quote before what could be a formula. */
function entryOf({ id = '', name, score, date, player }: Cells, isOurs: boolean): object {
  const unescaped = (cell?: string): string | undefined =>
    isOurs ? cell?.replace(/^'(?=[=+\-@])/, '') : cell;
  const entry = {
    // Another system's ids would collide from game to game.
    id: isOurs || OWN_ID.test(id) ? id : undefined,
    name: unescaped(name),
    player: isOurs ? unescaped(player) : undefined,
    score: score?.normalize('NFKC').replace(/(\.00?|\s?점)$/, ''),
    date,
  };
  return Object.fromEntries(Object.entries(entry).filter(([, cell]) => cell));
}
