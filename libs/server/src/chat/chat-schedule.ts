import { addDays, isWeekend } from '@breakroom/contract';
import { Inject, Injectable } from '@nestjs/common';
import { ClosingService } from '../cups/closing.service';
import { CupsService } from '../cups/cups.service';
import { DailyService } from '../daily/daily.service';
import { GameCatalogue } from '../games/game-catalogue';
import { OPTIONS, type ServerOptions } from '../options';
import { ScoresRepository } from '../scores/scores.repository';
import { ChatRepository, type PlannedPost } from './chat.repository';

/** After this a post is no longer news, and is neither begun nor tried again. */
export const MAX_LATE_MS = 3 * 3_600_000;
const NEWS_DAYS = 7;
/** A cup is final when its last board closes, as the second day after it begins. */
const DAYS_TO_FINAL = 2;
const FEWEST_PLAYERS_FOR_RECORD = 10;

/** Decides what is worth a post. It looks at the store, so that no request has to think of chat. */
@Injectable()
export class ChatSchedule {
  private lastQueuedDay = '';

  constructor(
    @Inject(OPTIONS) private readonly options: ServerOptions,
    private readonly games: GameCatalogue,
    private readonly daily: DailyService,
    private readonly cups: CupsService,
    private readonly closing: ClosingService,
    private readonly scores: ScoresRepository,
    private readonly repository: ChatRepository,
  ) {}

  async addDuePosts(): Promise<void> {
    await this.addMorning();
    await this.addRecords();
  }

  /** What a morning's post reports on: the time since the last, or else the last week. */
  async lastMorningAt(): Promise<string> {
    const last = await this.repository.lastMorningSent();
    return last?.due_at ?? this.daily.endOf(addDays(this.daily.today(), -NEWS_DAYS - 1));
  }

  private async addMorning(): Promise<void> {
    const today = this.daily.today();
    if (isWeekend(today) || today === this.lastQueuedDay) return;
    const dueAt = this.daily.calendar.momentAt(today, this.options.webhookTime);
    if (Date.now() < dueAt || Date.now() > dueAt + MAX_LATE_MS) return;

    await this.closing.closeIfDue();
    const due_at = new Date(dueAt).toJSON();
    const posts = (await this.cups.list())
      .filter(
        ({ winners, to }) => winners?.length && to >= addDays(today, -NEWS_DAYS - DAYS_TO_FINAL),
      )
      .map(({ id }): PlannedPost => ({ id: `result:${id}`, type: 'result', subject: id, due_at }));
    const since = await this.lastMorningAt();
    if (await this.repository.hasAnyonePlayedSince(since))
      posts.push({ id: `morning:${today}`, type: 'morning', subject: since, due_at });
    await this.repository.add(posts);
    this.lastQueuedDay = today;
  }

  private async addRecords(): Promise<void> {
    const leaders = await this.repository.leaders();
    for (const game of this.games.offered.ids) {
      const top = await this.scores.list(
        { game },
        { limit: FEWEST_PLAYERS_FOR_RECORD, distinct: true },
      );
      const [first] = top;
      const former = leaders.get(game);
      if (!first || first.playerId === former?.public_id) continue;
      // An import, or a player who is hidden or shown, changes the leader too, but by an older run.
      const isRecord =
        former &&
        top.length === FEWEST_PLAYERS_FOR_RECORD &&
        first.verified &&
        first.date >= former.since &&
        Date.now() < Date.parse(first.date) + MAX_LATE_MS;
      const record: PlannedPost = {
        id: `record:${game}:${this.daily.today()}`,
        type: 'record',
        subject: `${first.id} ${former?.public_id}`,
        due_at: first.date,
      };
      await this.repository.setLeader(game, first.playerId, isRecord ? record : undefined);
    }
  }
}
