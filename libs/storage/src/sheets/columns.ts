import { SheetError } from './sheet-error';

/** For each field, the first of these that the header has is its column. Spaces and case do not count. */
const HEADINGS = {
  name: 'name 이름 성명 playername nickname 닉네임 player fullname yourname 참가자 플레이어 선수',
  score: 'score 점수 highscore 최고점수 points bestscore 기록 최고기록 득점 pts',
  date: 'date 날짜 일자 일시 timestamp 타임스탬프 datetime dateplayed playedat 등록일 등록일시 등록일자 기록일 달성일',
  team: 'team 팀',
  game: 'game 게임',
  day: 'day',
  id: 'id',
  player: 'player',
  rank: 'rank',
  verified: 'verified',
};
/** A unit or a remark, as in `Score (pts)`. */
const REMARK = /\(.*\)|\[.*\]/;

const MAX_COLUMNS = 1000;
/** `Player #`, `Score %` and `Score (thousands)` are other things than a player and a score. */
const OTHER_MEANING = /[#%]|\([천만]|thousand|000|\bk\b/i;

export type Field = keyof typeof HEADINGS;
/** Where in a row each field is. */
export type Columns = Partial<Record<Field, number>>;

/** Only the letters and digits, so that `High score:` matches `high_score`. */
export function plainText(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace('×', 'x')
    .replace(/[^\p{L}\d]/gu, '');
}

export function isHeader(row: readonly string[]): boolean {
  return candidatesFor('name', row).length > 0 && candidatesFor('score', row).length > 0;
}

export function columnsOf(header: readonly string[], row: number): Columns {
  const columns: Columns = {};
  for (const field of Object.keys(HEADINGS) as Field[]) {
    const [first, second] = candidatesFor(field, header);
    if (first !== undefined) columns[field] = first;
    if (second === undefined || field === 'rank') continue;
    const cell = header[second]?.trim();
    const message = `row ${row} has two columns headed "${field}"; rename one, such as "${cell}"`;
    throw new SheetError(message, { cause: 'two-columns', row, cell });
  }
  return columns;
}

/** The columns under the field's best heading. One with no remark is better than any with one. */
function candidatesFor(field: Field, header: readonly string[]): number[] {
  // A longer cell is no heading, and could take long to search.
  const cells = header
    .slice(0, MAX_COLUMNS)
    .map((cell) => (cell.length < 100 ? cell.normalize('NFKC') : ''));
  for (const texts of [cells, cells.map((cell) => cell.replace(REMARK, ''))]) {
    const plain = texts.map((text, at) =>
      OTHER_MEANING.test(cells[at] ?? '') ? '' : plainText(text),
    );
    const heading = HEADINGS[field].split(' ').find((wanted) => plain.includes(wanted));
    if (heading) return plain.flatMap((text, index) => (text === heading ? index : []));
  }
  return [];
}
