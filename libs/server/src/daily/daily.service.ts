import { BOARD_CLOSED, addDays, type Challenge } from '@breakroom/contract';
import { dailyBoard, type DailyBoard } from '@breakroom/engine';
import { digest } from '@breakroom/storage';
import { HttpStatus, Inject, Injectable } from '@nestjs/common';
import { randomBytes } from 'node:crypto';
import { HttpProblem } from '../http/problem';
import { OPTIONS, type ServerOptions } from '../options';
import { BoardsRepository } from './boards.repository';
import { Calendar } from './calendar';

const SEED_BYTES = 16;

/** Decides which daily boards are open, and gives each its seed. */
@Injectable()
export class DailyService {
  readonly calendar: Calendar;

  constructor(
    @Inject(OPTIONS) { timeZone }: ServerOptions,
    private readonly boards: BoardsRepository,
  ) {
    this.calendar = new Calendar(timeZone);
  }

  today(): string {
    return this.calendar.today();
  }

  /** Yesterday is still open, so that a try which was begun before midnight can be finished after it. */
  lastClosedDay(): string {
    return addDays(this.today(), -2);
  }

  /** The first moment of the next day. */
  endOf(day: string): string {
    return new Date(this.calendar.endOf(day)).toJSON();
  }

  /** The daily board that a query names, by a date or as `today`. */
  boardNamed(game: string, day: string): DailyBoard {
    return dailyBoard(game, day === 'today' ? this.today() : day);
  }

  async isClosed(board: DailyBoard): Promise<boolean> {
    return board.day <= this.lastClosedDay() || (await this.boards.find(board)).isClosed;
  }

  async challenge(board: DailyBoard): Promise<Challenge> {
    const seed = await this.seedIfOpen(board);
    if (seed) return { day: board.day, seed, endsAt: this.endOf(board.day) };
    throw new HttpProblem(
      HttpStatus.NOT_FOUND,
      `"day" has no open challenge: ${this.whyNotOpen(board)}`,
    );
  }

  /** Throws unless a run with this seed may enter the board. */
  async admit(board: DailyBoard, seed: string): Promise<void> {
    const own = await this.seedIfOpen(board);
    if (!own) throw this.notOpen(board);
    if (seed !== own) throw wrongSeed(board);
  }

  notOpen(board: DailyBoard): HttpProblem {
    const type = board.day > this.today() ? undefined : BOARD_CLOSED;
    const detail = `"day" is not accepted: ${this.whyNotOpen(board)}`;
    return new HttpProblem(HttpStatus.UNPROCESSABLE_ENTITY, detail, { type });
  }

  private async seedIfOpen(board: DailyBoard): Promise<string | undefined> {
    if (!openDaysOn(this.today()).includes(board.day)) return undefined;
    const { seed, isClosed } = await this.boards.find(board);
    if (isClosed) return undefined;
    return seed ?? this.boards.addSeed(board, (upgradedAt) => this.newSeed(board, upgradedAt));
  }

  /** The boards that were open at an upgrade keep the seeds that the earlier release worked out. */
  private newSeed({ game, day }: DailyBoard, upgradedAt: string | null): string {
    return upgradedAt && openDaysOn(this.calendar.dayAt(upgradedAt)).includes(day)
      ? digest(`breakroom:${game}:${day}`)
      : randomBytes(SEED_BYTES).toString('hex');
  }

  private whyNotOpen({ day }: DailyBoard): string {
    const openDays = openDaysOn(this.today());
    return openDays.includes(day)
      ? "its board has closed, and the server's clock or zone has gone back since."
      : `the open boards are ${openDays.join(' and ')}.`;
  }
}

export function wrongSeed({ day }: DailyBoard): HttpProblem {
  return new HttpProblem(
    HttpStatus.UNPROCESSABLE_ENTITY,
    `"seed" is not that of the challenge of ${day}.`,
  );
}

function openDaysOn(today: string): string[] {
  return [today, addDays(today, -1)];
}
