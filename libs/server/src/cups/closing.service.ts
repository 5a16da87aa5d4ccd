// Closes daily boards for good, and stores the results of the cups that they end. It happens at the
// start and on each new day, before any request of that day can change a score.
import { weeklyCupId } from '@breakroom/contract';
import { boardKey } from '@breakroom/engine';
import { Database, within, type Db } from '@breakroom/storage';
import {
  Injectable,
  Logger,
  type NestMiddleware,
  type OnApplicationBootstrap,
  type OnModuleDestroy,
} from '@nestjs/common';
import type { NextFunction } from 'express';
import { BoardsRepository } from '../daily/boards.repository';
import { DailyService } from '../daily/daily.service';
import { CupCatalogue } from './cup-catalogue';
import { CupResultsRepository } from './cup-results.repository';
import { CupScorer } from './cup-scorer';
import { boardsOf } from './cup-table';
import { CupsRepository } from './cups.repository';

const CHECK_EVERY_MS = 60_000;
const RETRY_MS = 10_000;
/** After this a request goes on. Its writes still come after the closing, which is ahead in the queue. */
const MAX_WAIT_MS = 3000;

interface ClosingOptions {
  /** Whether a cup that has no result was final in release 2. */
  readonly isOld?: boolean;
  /** Keys of boards that an import has added to. Their cups are worked out again. */
  readonly changedBoards?: ReadonlySet<string>;
  /** Ids of cups whose results that import carries. */
  readonly carried?: ReadonlySet<string>;
}

@Injectable()
export class ClosingService implements OnApplicationBootstrap, OnModuleDestroy {
  private attempt: { day: string; waiting?: Promise<void>; retryAt: number } | undefined;
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly database: Database,
    private readonly daily: DailyService,
    private readonly catalogue: CupCatalogue,
    private readonly scorer: CupScorer,
    private readonly boards: BoardsRepository,
    private readonly cups: CupsRepository,
    private readonly results: CupResultsRepository,
  ) {}

  async onApplicationBootstrap(): Promise<void> {
    this.timer = setInterval(() => void this.closeIfDue(), CHECK_EVERY_MS).unref();
    await this.closeIfDue();
  }

  onModuleDestroy(): void {
    clearInterval(this.timer);
  }

  /** Undefined if there is nothing to wait for. It never rejects, because reads must go on. */
  closeIfDue(): Promise<void> | undefined {
    const day = this.daily.today();
    if (this.attempt?.day === day && performance.now() < this.attempt.retryAt)
      return this.attempt.waiting;

    const attempt: typeof this.attempt = (this.attempt = { day, retryAt: Infinity });
    const closing = this.database
      .write((db) => this.close(db), { kind: 'change' })
      .catch((error: unknown) => {
        attempt.retryAt = performance.now() + RETRY_MS;
        Logger.error(`Cannot close the boards of past days yet: ${(error as Error).message}`);
      });
    return (attempt.waiting = within(MAX_WAIT_MS, 'Not closed', () => closing)
      .catch(() => undefined)
      .then(() => (attempt.waiting = undefined)));
  }

  /** An empty board or cup is never stored as closed, so a clock that is far ahead shuts none of those. */
  async close(db: Db, { isOld, changedBoards, carried }: ClosingOptions = {}): Promise<void> {
    const isUpgrade = await this.results.takeOldCupsFlag(db);
    await this.boards.closeUpTo(db, this.daily.lastClosedDay());
    const closed = (await this.boards.since('', db)).filter((board) => board.closed);
    const closedKeys = new Set(closed.map(boardKey));
    const stored = await this.results.find(undefined, db);
    const weekIds = new Set([...new Set(closed.map(({ day }) => day))].map(weeklyCupId));
    const cups = [
      ...[...weekIds].flatMap((id) => this.catalogue.weekly(id, stored.get(id)) ?? []),
      ...(await this.cups.tournaments(db)).map((cup) =>
        this.catalogue.describe(cup, stored.get(cup.id)),
      ),
    ];
    for (const cup of cups.filter(({ id, final }) => final && !carried?.has(id))) {
      const result = stored.get(cup.id);
      const reasons = result ? changedBoards : closedKeys;
      if (!reasons?.size || !boardsOf(cup).some((board) => reasons.has(boardKey(board)))) continue;
      const outcome = await this.scorer.workOut(
        cup,
        db,
        result ? !result.teamSizes : isUpgrade || isOld,
      );
      if (outcome.places.length > 0) await this.results.store(db, cup, outcome);
    }
  }
}

@Injectable()
export class ClosingMiddleware implements NestMiddleware {
  constructor(private readonly closing: ClosingService) {}

  use(_request: unknown, _response: unknown, next: NextFunction): void {
    const waiting = this.closing.closeIfDue();
    if (waiting) void waiting.then(next);
    else next();
  }
}
