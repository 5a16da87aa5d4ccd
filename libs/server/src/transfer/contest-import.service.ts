import { isWeeklyCup, type ExportedBoard, type ExportedResult } from '@breakroom/contract';
import { boardKey, isDaily } from '@breakroom/engine';
import type { ArchiveHead, Db, FullRecord } from '@breakroom/storage';
import { Injectable } from '@nestjs/common';
import { isDeepStrictEqual } from 'node:util';
import { ClosingService } from '../cups/closing.service';
import { CupResultsRepository } from '../cups/cup-results.repository';
import { boardsOf, termsOf } from '../cups/cup-table';
import { CupsRepository, type CupChanges } from '../cups/cups.repository';
import { BoardsRepository } from '../daily/boards.repository';
import { DailyService } from '../daily/daily.service';
import { ResultTransferRepository } from './result-transfer.repository';

/** The part of an import that is about daily seeds, tournaments and final cups. */
@Injectable()
export class ContestImportService {
  constructor(
    private readonly daily: DailyService,
    private readonly closing: ClosingService,
    private readonly boards: BoardsRepository,
    private readonly cups: CupsRepository,
    private readonly results: CupResultsRepository,
    private readonly transfer: ResultTransferRepository,
  ) {}

  /** The board of an entry, if that may still be open. An export of release 2 has no other list of seeds. */
  openBoardOf({ record }: FullRecord): ExportedBoard | undefined {
    if (!isDaily(record) || !record.seed || record.day <= this.daily.lastClosedDay())
      return undefined;
    return { game: record.game, day: record.day, seed: record.seed, closed: false };
  }

  /**
   * With `db`, gives each board that has no try the export's seed. Returns the test for an entry that
   * must wait, because its board is open here with another seed.
   */
  async takeSeeds(
    offered: readonly ExportedBoard[],
    db?: Db,
  ): Promise<(entry: FullRecord) => boolean> {
    const openSeeds = new Map<string, string>();
    for (const board of new Map(offered.map((one) => [boardKey(one), one])).values()) {
      const own = await this.boards.find(board, db);
      const seed = own.hasEntries ? (own.seed ?? board.seed) : (board.seed ?? own.seed);
      if (!seed) continue;
      if (db && seed !== own.seed) await this.boards.setSeed(db, board, seed);
      if (!own.isClosed && board.day > this.daily.lastClosedDay())
        openSeeds.set(boardKey(board), seed);
    }
    return ({ record }) =>
      !!record.seed && (openSeeds.get(boardKey(record)) ?? record.seed) !== record.seed;
  }

  async takeTournaments(
    db: Db,
    offered: ArchiveHead['cups'],
    keysToErase: readonly string[],
  ): Promise<CupChanges> {
    const changes = await this.cups.changesFor(offered, keysToErase, db);
    for (const cup of changes.changed) {
      const before = await this.cups.findTournament(cup.id, db);
      // It was edited before it ended there, so a result here is that of other days.
      if (before && !isDeepStrictEqual(termsOf(before), termsOf(cup)))
        await this.results.remove(db, cup.id);
    }
    for (const cup of [...changes.added, ...changes.changed])
      await this.cups.saveTournament(db, cup);
    for (const { id } of changes.deleted) {
      await this.cups.removeTournament(db, id);
      await this.results.remove(db, id);
    }
    return changes;
  }

  /** Run it last. `changedBoards` are the keys of those that the import has added to. */
  async takeResults(
    db: Db,
    { boards }: ArchiveHead,
    results: AsyncIterable<ExportedResult>,
    changedBoards: ReadonlySet<string>,
  ): Promise<void> {
    const carried = new Set<string>();
    for await (const result of results) {
      const id = result.cup;
      if (!isWeeklyCup({ id }) && !(await this.cups.findTournament(id, db))) continue;
      carried.add(id);
      const isChanged = boardsOf(result).some((board) => changedBoards.has(boardKey(board)));
      await this.transfer.take(db, result, isChanged);
    }
    // The site that it comes from may be in a zone that is ahead. A board that is open here with another seed stays open.
    for (const board of boards?.filter(({ closed }) => closed) ?? [])
      if ((await this.boards.find(board, db)).seed === board.seed)
        await this.boards.closeUpTo(db, board.day, board.game);
    await this.closing.close(db, { isOld: !boards, changedBoards, carried });
  }
}
