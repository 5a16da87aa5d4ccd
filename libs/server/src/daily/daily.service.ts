import { dailyBoard, isDaily, type Board, type DailyBoard } from '@breakroom/engine';
import { BOARD_CLOSED, addDays, type Challenge } from '@breakroom/contract';
import { HttpStatus, Inject, Injectable } from '@nestjs/common';
import { hash } from 'node:crypto';
import { HttpProblem } from '../http/problem';
import { OPTIONS, type ServerOptions } from '../options';
import { Calendar } from './calendar';

const SEED_LENGTH = 32;

export function dailySeed({ game, day }: DailyBoard): string {
  return hash('sha256', `breakroom:${game}:${day}`).slice(0, SEED_LENGTH);
}

export function wrongSeed({ day }: DailyBoard): string {
  return `"seed" is not that of the challenge of ${day}.`;
}

/** Decides which daily boards are open, and which runs they take. */
@Injectable()
export class DailyService {
  private readonly calendar: Calendar;

  constructor(@Inject(OPTIONS) { timeZone }: ServerOptions) {
    this.calendar = new Calendar(timeZone);
  }

  today(): string {
    return this.calendar.today();
  }

  /** The daily board that a query names, by a date or as `today`. */
  boardNamed(game: string, day: string): DailyBoard {
    return dailyBoard(game, day === 'today' ? this.calendar.today() : day);
  }

  isClosed({ day }: Pick<DailyBoard, 'day'>): boolean {
    return day < this.openDays()[1];
  }

  challenge(board: DailyBoard): Challenge {
    const { day } = board;
    if (!this.openDays().includes(day)) {
      throw new HttpProblem(HttpStatus.NOT_FOUND, `"day" has no open challenge: ${this.hint()}`);
    }
    return { day, seed: dailySeed(board), endsAt: new Date(this.calendar.endOf(day)).toJSON() };
  }

  /** Throws unless a run with this seed may enter the board. */
  admit(board: Board, seed: string): void {
    const openDays = this.openDays();
    if (!isDaily(board)) {
      const dayOfSeed = openDays.find((day) => dailySeed(dailyBoard(board.game, day)) === seed);
      if (dayOfSeed) throw refusal(`"day" is missing: "seed" is the challenge of ${dayOfSeed}.`);
    } else if (!openDays.includes(board.day)) {
      const type = this.isClosed(board) ? BOARD_CLOSED : undefined;
      throw refusal(`"day" is not accepted: ${this.hint()}`, type);
    } else if (seed !== dailySeed(board)) {
      throw refusal(wrongSeed(board));
    }
  }

  /** Yesterday too, so that a run which was begun before midnight can be finished after it. */
  private openDays(): [today: string, yesterday: string] {
    const today = this.calendar.today();
    return [today, addDays(today, -1)];
  }

  private hint(): string {
    return `the open boards are ${this.openDays().join(' and ')}.`;
  }
}

function refusal(detail: string, type?: string): HttpProblem {
  return new HttpProblem(HttpStatus.UNPROCESSABLE_ENTITY, detail, { type });
}
