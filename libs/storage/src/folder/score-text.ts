// Every write of highscores.json holds every all-time entry. So its text is kept in blocks of rows,
// triggers note which blocks a transaction has changed, and only those are read and formatted again.
import { sql } from 'kysely';
import { createHash, type Hash } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { RECORD_COLUMNS, recordOf } from '../entries/record';
import { teamOf } from '../format/entry-reader';
import { FORMAT_VERSION } from '../format/score-format';
import type { Db, EntryRow } from '../tables';
import { byteLengthOf, type Contents } from './disk';

const ROWS_A_BLOCK = 32;
const BLOCKS_A_QUERY = 64;
/** How many blocks are hashed before other requests get a turn. */
const BLOCKS_A_TURN = 500;

const COLUMNS = [...RECORD_COLUMNS, 'host_fields'] as const;
const noteChange = (name: string, event: string, row: string): string => `
  create temp trigger ${name} after ${event} on breakroom_entries when ${row}.day = ''
  begin insert into changed_blocks values (${row}.rowid / ${ROWS_A_BLOCK}); end;`;

/** Run once on the connection that writes. */
export const WATCH_CHANGES = `
  create index if not exists breakroom_entries_file on breakroom_entries (day) where day = '';
  create temp table changed_blocks (block integer);
  ${noteChange('added', 'insert', 'new')}
  ${noteChange('raised', 'update of score, seed, name, team', 'new')}
  ${noteChange('deleted', 'delete', 'old')}`;

type BlockRow = Pick<EntryRow, (typeof COLUMNS)[number]> & { block: number };

/** Takes the list of the blocks that the open transaction has changed. */
export async function takeChangedBlocks(db: Db): Promise<number[]> {
  const { rows } = await sql<{ block: number }>`delete from changed_blocks returning block`.execute(
    db,
  );
  return [...new Set(rows.map(({ block }) => block))];
}

export class ScoreText {
  private constructor(
    /** Each begins with the comma before it. */
    private readonly blocks: ReadonlyMap<number, Buffer>,
    readonly contents: Contents,
    /** The hash up to the end of each piece of `contents`. */
    private readonly hashes: readonly Hash[],
  ) {}

  /** The text that the database calls for. What `changed` does not list is taken from `previous`. */
  static async read(
    db: Db,
    hostFields: object,
    previous: ScoreText | undefined,
    changed: readonly number[],
  ): Promise<ScoreText> {
    const blocks = new Map(previous?.blocks);
    const stale = (previous ? changed : await allBlocks(db)).toSorted((a, b) => a - b);
    for (const block of stale) blocks.delete(block);
    let readUpTo = -1;
    for (const first of stale) {
      if (first <= readUpTo) continue;
      readUpTo = stale.findLast((block) => block < first + BLOCKS_A_QUERY) ?? first;
      for (const [block, text] of await formatBlocks(db, first, readUpTo)) blocks.set(block, text);
    }

    const ordered = [...blocks].sort(([a], [b]) => a - b).map(([, text]) => text);
    const contents = framed(hostFields, ordered);
    const firstChanged = contents.findIndex(
      (piece, index) => !isSame(piece, previous?.contents[index]),
    );
    const hashes =
      previous?.hashes.slice(0, firstChanged < 0 ? contents.length : firstChanged) ?? [];
    for (const piece of contents.slice(hashes.length)) {
      const hash = hashes.at(-1)?.copy() ?? createHash('sha256');
      if (hashes.push(hash.update(piece)) % BLOCKS_A_TURN === 0) await setImmediate();
    }
    return new ScoreText(blocks, contents, hashes);
  }

  get digest(): string {
    return this.hashes.at(-1)?.copy().digest('hex') ?? '';
  }

  get bytes(): number {
    return byteLengthOf(this.contents);
  }
}

function isSame(piece: Buffer, other: Buffer | undefined): boolean {
  return piece === other || !!other?.equals(piece);
}

async function allBlocks(db: Db): Promise<number[]> {
  const { rows } = await sql<{
    block: number;
  }>`select distinct rowid / ${sql.lit(ROWS_A_BLOCK)} as block
    from breakroom_entries where day = ''`.execute(db);
  return rows.map(({ block }) => block);
}

async function formatBlocks(db: Db, first: number, last: number): Promise<[number, Buffer][]> {
  const { rows } = await sql<BlockRow>`
    select ${sql.raw(COLUMNS.join())}, rowid / ${sql.lit(ROWS_A_BLOCK)} as block from breakroom_entries
    where day = '' and rowid >= ${first * ROWS_A_BLOCK} and rowid < ${(last + 1) * ROWS_A_BLOCK}
    order by rowid`.execute(db);
  const blocks = new Map(rows.map(({ block }) => [block, [] as object[]]));
  for (const row of rows) blocks.get(row.block)?.push(entryOf(row));
  return [...blocks].map(([block, entries]) => {
    // Two lists deep, `stringify` indents the entries as the whole file would.
    const text = JSON.stringify([entries], null, 2).slice('[\n  ['.length, -'\n  ]\n]'.length);
    return [block, Buffer.from(`,${text}`)];
  });
}

function entryOf(row: BlockRow): object {
  const record = recordOf(row);
  if (row.host_fields === null) return record;
  const { team, ...hostFields } = JSON.parse(row.host_fields) as Record<string, unknown>;
  // A host's own form of the team stays until a post names another.
  return { ...record, ...hostFields, team: teamOf(team) === record.team ? team : record.team };
}

function framed(hostFields: object, [first, ...rest]: Contents): Contents {
  const empty = JSON.stringify({ version: FORMAT_VERSION, ...hostFields, scores: [] }, null, 2);
  if (!first) return [Buffer.from(`${empty}\n`)];
  const head = Buffer.from(empty.slice(0, empty.lastIndexOf(']')));
  return [head, first.subarray(1), ...rest, Buffer.from('\n  ]\n}\n')];
}
