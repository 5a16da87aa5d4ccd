import { csvHeader, csvRows } from '../http/csv';
import type { Standing } from './export.repository';

const ROWS_AT_A_TIME = 200;
const COLUMNS = [
  'id',
  'game',
  'day',
  'rank',
  'name',
  'player',
  'score',
  'date',
  'verified',
  'local_date',
  'team',
];

/** The entries, for a spreadsheet. A hidden player's have no rank. */
export async function* writeCsv(
  standings: AsyncIterable<Standing>,
  timeZone: string,
): AsyncGenerator<string> {
  // Swedish writes 2030-01-31 09:00:00, which every spreadsheet reads as a time.
  const localTime = new Intl.DateTimeFormat('sv', {
    timeZone,
    dateStyle: 'short',
    timeStyle: 'medium',
  });
  yield csvHeader(COLUMNS);
  const rows: object[] = [];
  for await (const standing of standings) {
    const { rank, date } = standing;
    rows.push({
      ...standing,
      rank: rank > 0 ? rank : undefined,
      local_date: localTime.format(new Date(date)),
    });
    if (rows.length === ROWS_AT_A_TIME) yield csvRows(COLUMNS, rows.splice(0));
  }
  yield csvRows(COLUMNS, rows);
}
