import { dayPoints, type Entry, type Rivals, type ScorePage } from '@breakroom/contract';
import { isDaily, type Board } from '@breakroom/engine';
import { Injectable, Logger, type OnModuleInit } from '@nestjs/common';
import { DailyService } from '../daily/daily.service';
import { GameCatalogue } from '../games/game-catalogue';
import type { Owner } from '../http/caller';
import { pageOf } from '../http/cursor';
import { noSuchEntry } from './entry-id.pipe';
import { ScoresRepository, type BoardQuery } from './scores.repository';

const NEIGHBOURS_EACH_SIDE = 5;
const RIVAL_COUNT = 50;

/** Reads boards and entries. A board that is asked for may have `today` as its day. */
@Injectable()
export class ScoresService implements OnModuleInit {
  constructor(
    private readonly games: GameCatalogue,
    private readonly daily: DailyService,
    private readonly repository: ScoresRepository,
  ) {}

  /** A slip in a hand-saved file would otherwise keep its entries off every board, with no word. */
  async onModuleInit(): Promise<void> {
    // PostgreSQL may be away at the start.
    const games = await this.repository.gamesWithEntries().catch(() => []);
    const unknown = games.filter((game) => !this.games.has(game));
    if (unknown.length === 0) return;
    Logger.warn(
      `Entries of ${unknown.map((game) => `"${game}"`).join(', ')} are kept, but are on no board. ${this.games.unknownGame}`,
    );
  }

  async list(asked: Board, query: BoardQuery): Promise<ScorePage> {
    const found = await this.repository.list(this.resolve(asked), {
      ...query,
      limit: query.limit + 1,
    });
    const [entries, next] = pageOf(found, query.limit, (entry) => entry);
    return { entries, next };
  }

  async rivals(asked: Board, owner: Owner | undefined, score: number | undefined): Promise<Rivals> {
    const board = this.resolve(asked);
    const [own] = owner
      ? await this.repository.list(board, { limit: 1, distinct: true, owner })
      : [];
    // One more of each is asked for, because the player's own entry may be among them.
    const [top, above, ofDay] = await Promise.all([
      this.repository.list(board, { limit: 2, distinct: true }),
      this.repository.bestsAbove(board, score ?? own?.score ?? 0, RIVAL_COUNT + 1),
      isDaily(board) && this.placeOfDay(board, own),
    ]);
    const isRival = ({ id }: Entry): boolean => id !== own?.id;
    return {
      entries: above.filter(isRival).slice(-RIVAL_COUNT),
      leader: top.find(isRival) ?? null,
      own: own ?? null,
      ...ofDay,
    };
  }

  async find(id: string): Promise<Entry> {
    const entry = await this.repository.find(id);
    if (!entry || !this.games.offered.has(entry.game)) throw noSuchEntry();
    return entry;
  }

  async around(id: string): Promise<Entry[]> {
    const entry = await this.find(id);
    const [above, below] = await Promise.all([
      this.repository.listAbove(entry, NEIGHBOURS_EACH_SIDE),
      this.repository.list(entry, { limit: NEIGHBOURS_EACH_SIDE, after: entry }),
    ]);
    return [...above, entry, ...below];
  }

  private async placeOfDay(board: Board, own: Entry | undefined): Promise<Partial<Rivals>> {
    const { all, above } = await this.repository.countOn(board, own?.score ?? 0);
    if (!own) return { playerCount: all };
    // No date sorts after this one, so every entry with the same score is passed over.
    const [passed] = await this.repository.list(board, { limit: 1, after: { ...own, date: '~' } });
    return { playerCount: all, points: dayPoints(all - above, all), passed };
  }

  private resolve(board: Board): Board {
    return isDaily(board) ? this.daily.boardNamed(board.game, board.day) : board;
  }
}
