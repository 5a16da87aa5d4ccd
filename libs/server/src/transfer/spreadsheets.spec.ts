import { ADMIN_TOKEN, STORES, knownSubmission, newPlace, problem } from '@breakroom/testing/api';
import { startServer, type Server } from '../../test/server';

const send = (server: Server, file: string | Buffer, query = 'game=2048', charset = '') =>
  server.request(`/api/v1/import?${query}`, {
    method: 'POST',
    headers: {
      'X-Admin-Token': ADMIN_TOKEN,
      'Content-Type': `text/csv${charset && `; charset=${charset}`}`,
    },
    body: file as BodyInit,
  });

const ROWS = [
  { name: '김똠', score: 3120, date: '2025-03-06T15:00:00.000Z' },
  { name: 'Lee, "Al"', score: 80, date: '2025-03-08T05:30:00.000Z' },
];
const PLAIN = 'name,score,date\n김똠,3120,2025-03-07\n"Lee, ""Al""",80,2025-03-08 14:30\n';
/** 이름, 점수, 날짜 and 김똠. The last syllable is in CP949 and not in EUC-KR. */
const CP949 = Buffer.from(
  '\xc0\xcc\xb8\xa7,\xc1\xa1\xbc\xf6,\xb3\xaf\xc2\xa5\r\n\xb1\xe8\x8c\x63,"3,120",2025. 3. 7.\r\n"Lee, ""Al""",80,2025-03-08 14:30\r\n',
  'latin1',
);

describe('a spreadsheet', () => {
  let server: Server;
  beforeAll(async () => (server = await startServer()));

  it.each([
    ['plain', PLAIN, ''],
    ['from Korean Excel', CP949, 'cp949'],
    ['with a BOM, whatever the charset says', `\ufeff${PLAIN}`, 'euc-kr'],
    ['with old Mac line ends', PLAIN.replaceAll('\n', '\r'), ''],
    ['with full-width digits', PLAIN.replace('3120', '３，１２０'), ''],
    ['with decomposed Hangul', PLAIN.replace('name', '이름').normalize('NFD'), ''],
    [
      'as Unicode text',
      Buffer.from(
        '\ufeffName\tScore\tDate\r\n김똠\t3,120\t2025/3/7\r\nLee, "Al"\t80\t2025-03-08 2:30 PM',
        'utf16le',
      ),
      '',
    ],
    [
      'with a title, semicolons, empty rows and other columns',
      'sep=;\n2025, 상반기 기록;;;\n;;;\n;날짜 ; SCORE;이름\n1;2025년 3월 7일;"3,120"; 김똠\n\n;;;\n2;2025. 3. 8. 오후 2:30;80.00;"Lee, ""Al"""\n;;;\n',
      '',
    ],
  ])('%s gives the same rows', async (_, file, charset) => {
    expect((await send(server, file, 'game=2048&dryRun=true', charset)).body).toEqual({
      imported: 2,
      skipped: 0,
      preview: ROWS,
    });
  });

  it.each([
    [CP949, '', 'such as cp949'],
    [PLAIN, 'klingon', 'charset "klingon" is unknown'],
    ['', '', 'no row has the headings'],
    ['name,score,Score\nAda,1,2', '', 'row 1 has two columns headed "score"'],
    ['Title\n\nname,score\nAda,1\nBo,3,120', '', 'row 5 has "120" past the last column'],
    ['이름,점수\nAda,1\n합계,1', '', 'row 3 looks like a total'],
    ['name;score\nAda;3.120', '', 'in row 2 ("Ada"), "score"'],
    ['name,score\nAda,', '', 'in row 2 ("Ada"), "score" is missing'],
    [
      'name,score,date\n\nAda,1,01/02/2030',
      '',
      'in row 3 ("Ada"), "date" must be a date with one meaning',
    ],
    ['name,score\nAda,1\n"Bo,2\nCy,3', '', 'row 3 opens a quote'],
  ])('%j is refused whole', async (file, charset, cause) => {
    expect(await send(server, file, 'game=2048', charset)).toMatchObject(problem(400, cause));
    expect((await server.scores()).entries).toEqual([]);
  });
});

it.each(STORES)(
  'on the %s store, imports once, and passes over what its own CSV repeats',
  async (store) => {
    const server = await startServer(await newPlace(store));
    await server.submit(knownSubmission(0, '=Ada'));
    const others = [{ game: 'brick-rush' }, { game: '2048', day: '2030-01-31' }].map((board) => ({
      ...board,
      name: 'Bo',
      score: 1,
    }));
    await server.admin('POST', '/import', JSON.stringify({ version: 1, scores: others }));
    expect((await send(server, PLAIN)).body).toEqual({ imported: 2, skipped: 0 });
    expect((await send(server, CP949, 'game=2048&dryRun=true', 'cp949')).body).toMatchObject({
      imported: 0,
      skipped: 2,
    });

    const csv = (await server.admin('GET', '/export?format=csv')).body;
    expect((await send(server, csv)).body).toEqual({ imported: 0, skipped: 5 });
    const empty = await startServer();
    expect((await send(empty, csv)).body).toEqual({ imported: 3, skipped: 2 });
    const { entries } = await server.scores();
    expect((await empty.scores()).entries).toEqual(
      entries.map((entry: object) => ({ ...entry, verified: false })),
    );
    expect(await send(empty, csv, '')).toMatchObject(problem(400, 'needs "game"'));
  },
);
