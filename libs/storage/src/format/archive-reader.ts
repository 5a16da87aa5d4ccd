import type { FullRecord } from '../entries/record';
import {
  LIST_SCHEMAS,
  headSchema,
  removedSchema,
  replaySchema,
  trySchema,
  type ArchiveHead,
  type ArchiveLists,
} from './archive';
import { EntryReader, isObject } from './entry-reader';
import { JsonStream } from './json-stream';
import { LIST_KEYS, SCORES_KEYS, invalid, readOutline, type Invalid } from './score-format';

/** Reads an export, or with `game` a plain list, a piece at a time. An undated entry gets `now`. */
export class ArchiveReader {
  private readonly json: JsonStream;
  private readonly entries: EntryReader;
  private records: FullRecord[] = [];
  private lists: ArchiveLists = { playerSaves: [], cupResults: [] };
  private fault: string | undefined;

  constructor(
    private readonly game: string | undefined,
    now: string,
    timeZone: string,
  ) {
    this.entries = new EntryReader({
      game,
      date: now,
      timeZone,
      isImportedList: game !== undefined,
    });
    this.json = new JsonStream(
      game === undefined ? [...SCORES_KEYS, ...Object.keys(LIST_SCHEMAS)] : LIST_KEYS,
      (item, key) => {
        this.fault ??= Object.hasOwn(LIST_SCHEMAS, String(key))
          ? this.readItem(key as keyof ArchiveLists, item)
          : this.readEntry(item);
      },
    );
  }

  /** The entries that these bytes complete. They count only if `end` finds no fault. */
  write(bytes: Uint8Array): FullRecord[] {
    this.json.write(bytes);
    const { records } = this;
    this.records = [];
    return records;
  }

  /** The items of the other lists that have been completed since the last call. */
  takeLists(): ArchiveLists {
    const { lists } = this;
    this.lists = { playerSaves: [], cupResults: [] };
    return lists;
  }

  end(): ({ readonly kind: 'whole' } & ArchiveHead) | Invalid {
    const json = this.json.end();
    const outline = json.kind === 'value' ? readOutline(json.value) : invalid(json.cause);
    if (outline.kind === 'invalid') return outline;
    if (outline.isPlainList !== (this.game !== undefined)) {
      return invalid('a plain list needs "game" in the query, and an export takes none');
    }
    if (this.fault !== undefined) return invalid(this.fault);

    const extras = outline.isPlainList ? {} : outline.extras;
    const removed = removedSchema.safeParse(extras.removed);
    const setup = headSchema.safeParse(extras);
    if (removed.success && setup.success)
      return { kind: 'whole', removed: removed.data ?? [], ...setup.data };
    const field = String(setup.error?.issues[0]?.path[0] ?? 'removed');
    return invalid(`"${field}" must be the list that the export gave`);
  }

  private readItem(key: keyof ArchiveLists, item: unknown): string | undefined {
    const { data } = LIST_SCHEMAS[key].safeParse(item);
    if (data) (this.lists[key] as object[]).push(data);
    return data ? undefined : `"${key}" must be the list that the export gave`;
  }

  /** Gives the entry's fault, if it has one. */
  private readEntry(entry: unknown): string | undefined {
    const reading = this.entries.read(this.game === undefined ? entry : plainFieldsOf(entry));
    if ('cause' in reading) return reading.cause;
    const { record, hostFields, undatedId, earlierTwins } = reading;

    const where = `in entry ${this.entries.count}`;
    const others: { replay?: unknown; try?: unknown } = hostFields ?? {};
    const [replay, state] = [
      replaySchema.safeParse(others.replay),
      trySchema.safeParse(others.try),
    ];
    if (record.day && !state.success) return `${where}, "try" must be what the export gave`;
    if (!replay.success || (replay.data && record.seed === undefined)) {
      return `${where}, "replay" must be {rules, inputs}, beside a "seed"`;
    }
    if (this.game !== undefined && record.game !== this.game) {
      return `${where}, "game" is not the one in the query`;
    }
    this.records.push({
      record,
      replay: replay.data ?? undefined,
      try: record.day ? state.data : undefined,
      undatedId,
      earlierTwins,
    });
    return undefined;
  }
}

/** Another system's ids would collide from game to game, and a plain list stays unverified. */
function plainFieldsOf(row: unknown): unknown {
  if (!isObject(row)) return row;
  const fields = Object.entries(row);
  return Object.fromEntries(
    fields.filter(([field]) => ['game', 'name', 'score', 'date'].includes(field.toLowerCase())),
  );
}
