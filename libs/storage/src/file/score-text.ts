import { setImmediate } from 'node:timers/promises';
import { FORMAT_VERSION, type ScoreDocument } from '../format/score-format';
import type { ScoreRecord } from '../store';
import type { Contents } from './disk';

const BLOCK_SIZE = 200;
/** How many blocks of an import are formatted before other requests get a turn. */
const BLOCKS_A_TURN = 50;

/** Each record that a change replaces, and its successor if it has one. */
export type Replacements = ReadonlyMap<ScoreRecord, ScoreRecord | undefined>;

/** A run of records, formatted at most once. Its text begins with the comma before it. */
class Block {
  formatted: Buffer | undefined;

  constructor(readonly records: readonly ScoreRecord[]) {}

  get bytes(): Buffer {
    // Two lists deep, `stringify` indents the records as the whole file would.
    return (this.formatted ??= Buffer.from(
      `,${JSON.stringify([this.records], null, 2).slice('[\n  ['.length, -'\n  ]\n]'.length)}`,
    ));
  }
}

/** The text of a score file. Every write holds every entry, so a change formats only its blocks. */
export class ScoreText {
  private constructor(
    private readonly extras: ScoreDocument['extras'],
    private readonly blocks: readonly Block[],
  ) {}

  static of({ scores, extras }: ScoreDocument): ScoreText {
    return new ScoreText(extras, blocksOf(scores));
  }

  with(added: readonly ScoreRecord[], replacements: Replacements): ScoreText {
    const blocks = this.blocks.flatMap((block) => {
      const { records } = block;
      if (replacements.size === 0 || !records.some((record) => replacements.has(record)))
        return block;
      return blocksOf(
        records.flatMap((record) =>
          replacements.has(record) ? (replacements.get(record) ?? []) : record,
        ),
      );
    });
    const last = added.length > 0 ? (blocks.pop()?.records ?? []) : [];
    return new ScoreText(this.extras, [...blocks, ...blocksOf([...last, ...added])]);
  }

  async toContents(): Promise<Contents> {
    const texts: Buffer[] = [];
    let formattedNow = 0;
    for (const block of this.blocks) {
      if (!block.formatted && ++formattedNow % BLOCKS_A_TURN === 0) await setImmediate();
      texts.push(block.bytes);
    }
    const empty = JSON.stringify({ version: FORMAT_VERSION, ...this.extras, scores: [] }, null, 2);
    const [first, ...rest] = texts;
    if (!first) return [Buffer.from(`${empty}\n`)];
    const head = Buffer.from(empty.slice(0, empty.lastIndexOf(']')));
    return [head, first.subarray(1), ...rest, Buffer.from('\n  ]\n}\n')];
  }
}

function blocksOf(records: readonly ScoreRecord[]): Block[] {
  return Array.from(
    { length: Math.ceil(records.length / BLOCK_SIZE) },
    (_, index) => new Block(records.slice(index * BLOCK_SIZE, (index + 1) * BLOCK_SIZE)),
  );
}
