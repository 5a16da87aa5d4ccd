import { TextDecoder, getBOMEncoding } from '@exodus/bytes/encoding.js';
import { parse } from 'csv-parse/sync';
import { excerpt } from '../format/excerpt';
import { isHeader } from './columns';
import { SheetError } from './sheet-error';

const DELIMITERS = [',', ';', '\t'];
/** How far down the header may be, under titles and empty rows. */
const MAX_HEADER_ROW = 30;
/** How a zip file (.xlsx, .ods, .numbers) and an old Office file (.xls) begin. */
const WORKBOOK_STARTS = ['504b0304', 'd0cf11e0'];

export interface Row {
  /** As the spreadsheet counts it. */
  readonly number: number;
  readonly cells: readonly string[];
}

/** The header of a CSV, and the rows under it that are not empty. */
export function readTable(bytes: Buffer, charset: string): { header: Row; rows: Row[] } {
  const text = decode(bytes, charset);
  let error = new SheetError('no row has the headings "name" and "score", or "이름" and "점수"', {
    cause: 'no-headings',
  });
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
      if (headerAt < 0) continue;
      const all: string[][] = parse(text, options);
      const [header, ...rows] = all
        .map((cells, index) => ({ number: index + 1, cells: cells.map((cell) => cell.trim()) }))
        .filter(({ number, cells }) => number > headerAt && cells.some(Boolean));
      if (header) return { header, rows };
    } catch (failure) {
      const row = (failure as { records: number }).records + 1;
      error = new SheetError(`row ${row} opens a quote and never closes it`, {
        cause: 'open-quote',
        row,
      });
    }
  }
  throw error;
}

function decode(bytes: Buffer, charset: string): string {
  if (WORKBOOK_STARTS.includes(bytes.toString('hex', 0, 4))) {
    const message = 'the file is a workbook, such as .xlsx, and not CSV; save it as CSV UTF-8';
    throw new SheetError(message, { cause: 'workbook' });
  }
  // Excel calls the Korean code page by a name that the web's list of encodings lacks.
  const encoding = getBOMEncoding(bytes) ?? charset.replace(/^(cp|ms)949$/i, 'windows-949');
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch (error) {
    throw new SheetError(
      error instanceof RangeError
        ? `the charset ${excerpt(charset)} is unknown; try utf-8 or cp949`
        : `the file is not ${encoding} text; give the charset that it was saved in, such as cp949 from Korean Excel, or save it as CSV UTF-8`,
      { cause: 'charset' },
    );
  }
}
