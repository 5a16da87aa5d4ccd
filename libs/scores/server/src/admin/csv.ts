import { boardKey } from '@breakroom/engine';
import { compareOnBoard, type FullRecord } from '@breakroom/scores/store';
import { stringify } from 'csv-stringify/sync';

const COLUMNS = ['id', 'game', 'day', 'rank', 'name', 'player', 'score', 'date', 'verified'];

/** Every entry, board by board, for a spreadsheet. */
export async function writeCsv(records: AsyncIterable<FullRecord>): Promise<string> {
  const rows = [];
  for await (const { record, replay } of records) {
    rows.push({
      ...record,
      board: boardKey(record),
      rank: 1,
      verified: String(replay !== undefined),
    });
  }
  rows.sort((a, b) => a.board.localeCompare(b.board, 'en') || compareOnBoard(a, b));
  for (const [index, row] of rows.entries()) {
    const above = rows[index - 1];
    if (above?.board === row.board) row.rank = above.rank + 1;
  }
  return stringify(rows, {
    columns: COLUMNS,
    header: true,
    // Without the mark, Excel reads UTF-8 in the system's code page.
    bom: true,
    record_delimiter: 'windows',
    escape_formulas: true,
    // Excel splits on semicolons in some regions, and would start a new cell inside a name.
    quoted_match: /[;\t]/,
  });
}
