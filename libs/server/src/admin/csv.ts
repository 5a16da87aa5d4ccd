import type { Standing } from '@breakroom/storage';
import { stringify, type Options } from 'csv-stringify/sync';
import type { CupTable } from '../cups/points';

const ROWS_AT_A_TIME = 200;
const FOR_EXCEL: Options = {
  cast: { boolean: String },
  record_delimiter: 'windows',
  escape_formulas: true,
  // Excel splits on semicolons in some regions, and would start a new cell inside a name.
  quoted_match: /[;\t]/,
};
/** Without the mark, Excel reads UTF-8 in the system's code page. */
const FIRST_LINE: Options = { header: true, bom: true };
const ENTRY_COLUMNS = [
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
];

/** The entries, for a spreadsheet. A hidden player's have no rank. */
export async function* writeCsv(
  standings: AsyncIterable<Standing>,
  timeZone: string,
): AsyncGenerator<string> {
  const options = { ...FOR_EXCEL, columns: ENTRY_COLUMNS };
  // Swedish writes 2030-01-31 09:00:00, which every spreadsheet reads as a time.
  const localTime = new Intl.DateTimeFormat('sv', {
    timeZone,
    dateStyle: 'short',
    timeStyle: 'medium',
  });
  yield stringify([], { ...options, ...FIRST_LINE });
  const rows: object[] = [];
  for await (const standing of standings) {
    const { rank, date } = standing;
    rows.push({
      ...standing,
      rank: rank > 0 ? rank : undefined,
      local_date: localTime.format(new Date(date)),
    });
    if (rows.length === ROWS_AT_A_TIME) yield stringify(rows.splice(0), options);
  }
  yield stringify(rows, options);
}

export function writeCupCsv({ rows, teams }: CupTable): string {
  const teamPoints = new Map(teams.map(({ team, points }) => [team, points]));
  return stringify(
    rows.map(({ rank, name, team, score }) => [
      rank,
      name,
      team,
      score,
      team && teamPoints.get(team),
    ]),
    { ...FOR_EXCEL, ...FIRST_LINE, columns: ['rank', 'name', 'team', 'points', 'team_points'] },
  );
}
