import type { Standing } from '@breakroom/scores/store';
import { stringify, type Options } from 'csv-stringify/sync';

const ROWS_AT_A_TIME = 200;
const OPTIONS: Options = {
  columns: ['id', 'game', 'day', 'rank', 'name', 'player', 'score', 'date', 'verified'],
  cast: { boolean: String },
  record_delimiter: 'windows',
  escape_formulas: true,
  // Excel splits on semicolons in some regions, and would start a new cell inside a name.
  quoted_match: /[;\t]/,
};

/** The entries, for a spreadsheet. */
export async function* writeCsv(standings: AsyncIterable<Standing>): AsyncGenerator<string> {
  // Without the mark, Excel reads UTF-8 in the system's code page.
  yield stringify([], { ...OPTIONS, header: true, bom: true });
  const rows: Standing[] = [];
  for await (const standing of standings) {
    if (rows.push(standing) === ROWS_AT_A_TIME) yield stringify(rows.splice(0), OPTIONS);
  }
  yield stringify(rows, OPTIONS);
}
