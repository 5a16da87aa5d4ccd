import type { Entry, Rivals, ScorePage } from '@breakroom/contract';
import { isDaily, type Board, type Run } from '@breakroom/engine';
import { Store, type ListQuery, type Owner } from '@breakroom/storage';
import { HttpStatus, Injectable } from '@nestjs/common';
import { DailyService } from '../daily/daily.service';
import { GameCatalogue } from '../games/game-catalogue';
import { pageOf } from '../http/cursor';
import { HttpProblem } from '../http/problem';
import { noSuchEntry } from './entry-id.pipe';

const NEIGHBOURS_EACH_SIDE = 5;
const RIVAL_COUNT = 50;

/** Reads boards and entries. A board that is asked for may have `today` as its day. */
@Injectable()
export class ScoresService {
  constructor(
    private readonly games: GameCatalogue,
    private readonly daily: DailyService,
    private readonly store: Store,
  ) {}

  async list(asked: Board, query: ListQuery): Promise<ScorePage> {
    const found = await this.store.list(this.resolve(asked), { ...query, limit: query.limit + 1 });
    const [entries, next] = pageOf(found, query.limit, (entry) => entry);
    return { entries, next };
  }

  async rivals(asked: Board, owner: Owner | undefined, score: number | undefined): Promise<Rivals> {
    const board = this.resolve(asked);
    const [own] = owner ? await this.store.list(board, { limit: 1, distinct: true, owner }) : [];
    // One more of each is asked for, because the player's own entry may be among them.
    const [top, above] = await Promise.all([
      this.store.list(board, { limit: 2, distinct: true }),
      this.store.bestsAbove(board, score ?? own?.score ?? 0, RIVAL_COUNT + 1),
    ]);
    const isRival = ({ id }: Entry): boolean => id !== own?.id;
    return {
      entries: above.filter(isRival).slice(-RIVAL_COUNT),
      leader: top.find(isRival) ?? null,
      own: own ?? null,
    };
  }

  async find(id: string): Promise<Entry> {
    const entry = await this.store.find(id);
    if (!entry || !this.games.offered.has(entry.game)) throw noSuchEntry();
    return entry;
  }

  async around(id: string): Promise<Entry[]> {
    const entry = await this.find(id);
    const [above, below] = await Promise.all([
      this.store.listAbove(entry, NEIGHBOURS_EACH_SIDE),
      this.store.list(entry, { limit: NEIGHBOURS_EACH_SIDE, after: entry }),
    ]);
    return [...above, entry, ...below];
  }

  async replay(id: string): Promise<Run> {
    const entry = await this.find(id);
    if (entry.verified && isDaily(entry) && !this.daily.isClosed(entry)) {
      const detail = `"id" is on the board of ${entry.day}, whose replays are hidden while it takes runs.`;
      throw new HttpProblem(HttpStatus.FORBIDDEN, detail);
    }
    const run = await this.store.findReplay(id);
    if (run) return run;
    throw new HttpProblem(
      HttpStatus.NOT_FOUND,
      '"id" is an unverified entry, which has no replay.',
    );
  }

  private resolve(board: Board): Board {
    return isDaily(board) ? this.daily.boardNamed(board.game, board.day) : board;
  }
}
