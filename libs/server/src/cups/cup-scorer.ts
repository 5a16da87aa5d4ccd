import { boardKey, dailyBoard, type DailyBoard } from '@breakroom/engine';
import { daysOfCup, type Cup } from '@breakroom/contract';
import { Injectable } from '@nestjs/common';
import { setImmediate } from 'node:timers/promises';
import { CupsRepository } from './cups.repository';
import { rankPlayers, rankTeams, scoreBoard, type CupTable, type DayResult } from './points';

const MAX_KEPT_CUPS = 8;

/** A cup's standings, kept until one of its boards changes. Then only that board is read again. */
class KeptCup {
  private readonly boards = new Map<string, { revision: string; results: DayResult[] }>();
  private latest: { revisions: string; table: CupTable } | undefined;
  private running: Promise<unknown> = Promise.resolve();
  private queued: Promise<CupTable> | undefined;
  private readonly wanted: DailyBoard[];

  constructor(
    private readonly cup: Cup,
    private readonly repository: CupsRepository,
  ) {
    this.wanted = daysOfCup(cup).flatMap((day) => cup.games.map((game) => dailyBoard(game, day)));
  }

  /** One update runs at a time, and everyone who asks meanwhile shares the next. */
  table(): Promise<CupTable> {
    if (this.queued) return this.queued;
    const next = this.running.then(() => {
      this.queued = undefined;
      return this.update();
    });
    this.running = next.catch(() => undefined);
    return (this.queued = next);
  }

  private async update(): Promise<CupTable> {
    // Read before the boards, so that a change in between is caught the next time.
    const revisions = await this.repository.revisionsOf(this.wanted);
    if (this.latest?.revisions === revisions.join()) return this.latest.table;

    const all: DayResult[][] = [];
    for (const [index, board] of this.wanted.entries()) {
      const revision = revisions[index] ?? '';
      let kept = this.boards.get(boardKey(board));
      if (kept?.revision !== revision) {
        kept = { revision, results: scoreBoard(await this.repository.entriesOn(board)) };
        this.boards.set(boardKey(board), kept);
        await setImmediate();
      }
      all.push(kept.results);
    }
    const rows = await rankPlayers(all, this.cup.bestDays);
    this.latest = { revisions: revisions.join(), table: { rows, teams: rankTeams(rows) } };
    return this.latest.table;
  }
}

/** Works cups out from their daily boards, and keeps those that were asked for last. */
@Injectable()
export class CupScorer {
  private readonly kept = new Map<string, KeptCup>();

  constructor(private readonly repository: CupsRepository) {}

  tableOf(cup: Cup): Promise<CupTable> {
    const kept = this.kept.get(cup.id) ?? new KeptCup(cup, this.repository);
    this.kept.delete(cup.id);
    this.kept.set(cup.id, kept);
    for (const id of [...this.kept.keys()].slice(0, -MAX_KEPT_CUPS)) this.kept.delete(id);
    return kept.table();
  }
}
