// Keeps the standings of every cup that is running, which the limit on tournaments keeps few. A small
// cup is worked out again whenever it has changed. A large one changes with every post, so it is
// worked out every few seconds, and its readers do not wait for that.
import type { Cup } from '@breakroom/contract';
import { Database } from '@breakroom/storage';
import { Injectable } from '@nestjs/common';
import { DailyService } from '../daily/daily.service';
import { CupScorer } from './cup-scorer';
import { tableOf, termsOf, type CupTable } from './cup-table';
import { PointsRepository } from './points.repository';

/** Of all its places' `days`: about 5,000 entries. */
const LARGE_LENGTH = 28_000;
/** A large cup rests for twice as long as it took, and at least this long. */
const SHORTEST_REST_MS = 1500;
/** Past this, its readers wait. */
const MAX_RESTS_BEHIND = 4;
const FORGET_AFTER_MS = 3_600_000;

interface Kept {
  readonly table: CupTable;
  /** A change in this is shown at once. */
  readonly basis: string;
  readonly play: string;
  /** 0 for a small cup. */
  readonly restMs: number;
  readonly restsUntil: number;
  /** When it was last known to match its boards. */
  trueAt: number;
}

class RunningCup {
  kept: Kept | undefined;
  isUpdating = false;
  private last: Promise<unknown> = Promise.resolve();
  private next: Promise<Kept> | undefined;

  /** One update runs at a time, and everyone who asks meanwhile shares the next. */
  update(work: () => Promise<Kept>): Promise<Kept> {
    this.isUpdating = true;
    this.next ??= this.last.then(async () => {
      this.next = undefined;
      return (this.kept = await work());
    });
    this.last = this.next.catch(() => undefined).then(() => (this.isUpdating = !!this.next));
    return this.next;
  }
}

@Injectable()
export class RunningCups {
  private readonly cups = new Map<string, RunningCup>();

  constructor(
    private readonly database: Database,
    private readonly daily: DailyService,
    private readonly scorer: CupScorer,
    private readonly repository: PointsRepository,
  ) {}

  async tableOf(cup: Cup): Promise<CupTable> {
    const running = this.cups.get(cup.id) ?? this.begin(cup.id);
    const { basis, play, trueAt: now } = await this.stateOf(cup);
    const update = (): Promise<Kept> => running.update(() => this.workOut(cup, running.kept));
    const { kept } = running;
    if (kept?.basis !== basis) return (await update()).table;
    if (kept.play === play) kept.trueAt = now;
    else if (kept.restMs === 0 || now >= kept.trueAt + MAX_RESTS_BEHIND * kept.restMs)
      return (await update()).table;
    // If this fails, a later reader waits for the next, and is told.
    else if (now >= kept.restsUntil && !running.isUpdating) update().catch(() => undefined);
    return kept.table;
  }

  private begin(id: string): RunningCup {
    for (const [other, { kept }] of this.cups)
      if (kept && performance.now() > kept.trueAt + FORGET_AFTER_MS) this.cups.delete(other);
    const running = new RunningCup();
    this.cups.set(id, running);
    return running;
  }

  private async stateOf(cup: Cup): Promise<Pick<Kept, 'basis' | 'play' | 'trueAt'>> {
    const trueAt = performance.now();
    const { site, play } = await this.repository.revisionsOf(cup);
    return { basis: JSON.stringify([termsOf(cup), this.daily.today(), site]), play, trueAt };
  }

  private async workOut(cup: Cup, kept: Kept | undefined): Promise<Kept> {
    // Read before the boards, so that a change in between is caught the next time.
    const state = await this.stateOf(cup);
    if (kept?.basis === state.basis && kept.play === state.play) return kept;
    const table = tableOf(await this.scorer.workOut(cup, this.database.slowRead));
    const isLarge = table.places.reduce((sum, { days }) => sum + days.length, 0) > LARGE_LENGTH;
    const tookMs = performance.now() - state.trueAt;
    const restMs = isLarge ? Math.max(SHORTEST_REST_MS, 2 * tookMs) : 0;
    return { ...state, table, restMs, restsUntil: performance.now() + restMs };
  }
}
