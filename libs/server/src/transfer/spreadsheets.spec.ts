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
    [
      'with units, and a weekday under Day',
      PLAIN.replace('name,score,date', 'Full name,Score (pts),Timestamp,Day').replace(
        '07\n',
        '07,Fri\n',
      ),
      '',
    ],
    [
      'with Korean headings and weekdays',
      PLAIN.replace('name,score,date', '이 름,기록,등록일')
        .replace('2025-03-07', '2025년 3월 7일 금요일')
        .replace('03-08', '03-08 (토)'),
      '',
    ],
    [
      'with its dates under Day',
      PLAIN.replace('date', 'Day').replace('2025-03-07', '7-Mar-25'),
      '',
    ],
    [
      'with times in UTC',
      'name,score,Date (UTC)\n김똠,3120,2025-03-06 15:00\n"Lee, ""Al""",80,2025-03-08 5:30',
      '',
    ],
    ['from Google Forms', PLAIN.replace('2025-03-08 14:30', '2025/03/08 2:30:00 PM GMT+9'), ''],
  ])('%s gives the same rows', async (_, file, charset) => {
    expect((await send(server, file, 'game=2048&dryRun=true', charset)).body).toMatchObject({
      imported: 2,
      skipped: 0,
      preview: ROWS,
    });
  });

  it.each([
    ['3/17/2025', '3/7/2025'],
    ['17.03.2025', '07.03.2025'],
    ['3/17/25', '3/7/25'],
    ['24-03-31', '25-03-07'],
    ['20250101', '20250307'],
  ])('beside %s, reads %s as the 7th of March', async (other, date) => {
    const { body } = await send(
      server,
      `name,score,date\nAda,1,${date}\nBo,2,${other}`,
      'game=2048&dryRun=true',
    );
    expect(body.preview[0].date).toBe(ROWS[0]!.date);
  });

  it.each([
    ['Game', 'Brick Breaker', 'brick_breaker', undefined],
    ['Game', 'Round 1', 'Round 2', ['Game']],
    ['When', '2025-03-07', '2025-03-08', ['When']],
    ['ID', '1', '2', ['ID']],
  ])(
    'with a column %s of %s, imports each row and names what it ignored',
    async (heading, first, second, ignoredColumns) => {
      const file = `Name,Score,${heading}\nTotal Recall,1,${first}\nWing Sum,5,${first}\n김평균,2,${second}`;
      const { body } = await send(server, file, 'game=brick-breaker&dryRun=true');
      expect([body.imported, body.ignoredColumns]).toEqual([3, ignoredColumns]);
    },
  );

  it('says in a form that a page can translate why it is refused', async () => {
    expect((await send(server, 'Title\nname,score,date\nAda,1,2062-03-07')).body.sheet).toEqual({
      cause: 'future-date',
      row: 3,
      cell: '2062-03-07',
    });
  });

  it.each([
    [CP949, '', 'such as cp949'],
    [PLAIN, 'klingon', 'charset "klingon" is unknown'],
    ['', '', 'no row has the headings'],
    ['name,score,Score\nAda,1,2', '', 'row 1 has two columns headed "score"'],
    ['Title\n\nname,score\nAda,1\nBo,3,120', '', 'row 5 has "120" past the last column'],
    ['이름,점수\nAda,1\n합 계,1', '', 'row 3 has "합 계" and looks like a total'],
    ['name,score\nAda,1\nSales Total,1', '', 'row 3 has "Sales Total" and looks like a total'],
    ['name,score\nAda,1\nBo,2\nTotal points,3', '', 'row 4 has "Total points" and looks'],
    ['No.,name,score\n1,Ada,1\n소계,,1', '', 'row 3 has "소계" and looks'],
    ['name,score\nAda,1\nBo,2\nCy,4\nSales Result,6', '', 'row 5 has "Sales Result" and looks'],
    ['순위,이름,점수\n1,Ada,1\n합계,1명,1', '', 'row 3 has "합계" and looks'],
    ['name,score,game\nAda,1,5x5', '', 'row 2 has "5x5" as its game'],
    ['name,score,day\nAda,1,3/7/2025', '', 'a date with one meaning'],
    ['name,Score (thousands)\nAda,12', '', 'no row has the headings'],
    [
      'game,day,rank,name,player,score,date,verified\n2048,,1,Ann,ann,4,,true',
      '',
      'without its "id"',
    ],
    ['name,score\n???,1', 'windows-1252', 'row 2 has "???" in place of a name'],
    ['name,score\n#N/A,1', '', 'in place of a name'],
    ['name,score,game\nAda,1,2048\nBo,2,Tetris', '', 'row 3 has "Tetris" as its game'],
    [
      'name,score,date\nAda,1,2062-03-07',
      '',
      'row 2 has "2062-03-07" as its date, which is in the future',
    ],
    [
      'name,score,date\nAda,1,3/17/2025\nBo,1,17/3/2025',
      '',
      'in row 2 ("Ada"), "date" must be a date with one',
    ],
    ['name,score,date\nAda,1,25.03.17', '', 'a date with one meaning'],
    ['name,Score (1st),Score (2nd)\nAda,1,2', '', 'two columns headed "score"'],
    [Buffer.from('PK\x03\x04\x14\0\xff', 'latin1'), '', 'is a workbook'],
    [Buffer.from('d0cf11e0a1b11ae1', 'hex'), 'windows-1252', 'is a workbook'],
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
    expect((await send(server, csv)).body).toEqual({
      imported: 0,
      skipped: 5,
      skippedRows: [
        { reason: 'daily', rows: [5] },
        { reason: 'other-game', rows: [6] },
        { reason: 'known', rows: [2, 3, 4] },
      ],
    });
    const empty = await startServer();
    expect((await send(empty, csv)).body).toMatchObject({ imported: 3, skipped: 2 });
    const { entries } = await server.scores();
    expect((await empty.scores()).entries).toEqual(
      entries.map((entry: object) => ({ ...entry, playerId: expect.any(String), verified: false })),
    );
    expect(await send(empty, csv, '')).toMatchObject(problem(400, 'needs "game"'));
  },
);

it('doubles nothing when a sheet is mended so that its dates are read', async () => {
  const server = await startServer();
  const file = 'name,score,When\nAda,1,2025-03-07\nAda,1,2025-03-08\n';
  await send(server, file);
  const mended = `${file.replace('When', 'Date')}Ada,1,2025-03-09`;
  await send(server, mended);
  const { entries } = await server.scores();
  expect(entries.map(({ date }: { date: string }) => date.slice(0, 13))).toEqual([
    '2025-03-06T15',
    '2025-03-07T15',
    '2025-03-08T15',
  ]);
  expect((await send(server, mended)).body).toMatchObject({ imported: 0, skipped: 3 });
  expect((await server.admin('GET', '/admin/audit')).body.events[0]).toMatchObject({
    what: 'import',
    game: '2048',
    count: 0,
  });
});

it('doubles nothing when a sheet comes again without its dates', async () => {
  const server = await startServer();
  await send(server, 'name,score,date\nAda,1,2025-03-07\nAda,1,2025-03-08\nBo,2,2025-03-08');
  const undated = 'name,score\nAda,1\nBo,1\nAda,1\nAda,1\nBo,2';
  expect((await send(server, undated)).body).toMatchObject({ imported: 2, skipped: 3 });
  expect((await send(server, undated)).body).toMatchObject({ imported: 0, skipped: 5 });
});

it("reads a bare date in the site's zone, in a sheet and in a removal", async () => {
  const server = await startServer({ timeZone: 'America/Los_Angeles' });
  await send(server, 'name,score,date\nEve,2,2025-03-06 23:59\nDay,1,2025-03-07');
  expect((await server.admin('GET', '/export?before=2025-03-07')).body.scores).toMatchObject([
    { name: 'Eve' },
  ]);
  await server.admin('DELETE', '/scores?since=2025-03-07');
  expect((await server.scores()).entries).toMatchObject([
    { name: 'Eve', date: '2025-03-07T07:59:00.000Z' },
  ]);
  await server.admin('DELETE', '/scores?before=2025-03-07');
  expect((await server.scores()).entries).toEqual([]);
});
