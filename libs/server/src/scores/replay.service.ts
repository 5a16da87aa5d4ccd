import { isDaily } from '@breakroom/engine';
import { digest } from '@breakroom/storage';
import { HttpStatus, Injectable } from '@nestjs/common';
import type { Response } from 'express';
import { AdminAccess } from '../admin/admin-access';
import { DailyService } from '../daily/daily.service';
import { GameCatalogue } from '../games/game-catalogue';
import { HttpProblem } from '../http/problem';
import { PendingReplies } from '../limits/pending-replies';
import { noSuchEntry } from './entry-id.pipe';
import { ScoresRepository } from './scores.repository';

/** A run may hold megabytes, so it is read only when its bytes must really be sent. */
@Injectable()
export class ReplayService {
  constructor(
    private readonly games: GameCatalogue,
    private readonly daily: DailyService,
    private readonly admins: AdminAccess,
    private readonly replies: PendingReplies,
    private readonly repository: ScoresRepository,
  ) {}

  /** An administrator may also watch a run on an open board, or a hidden player's. */
  async send(id: string, asPlayer: boolean, response: Response): Promise<void> {
    const run = await this.repository.findRunSummary(id);
    if (!run || !this.games.offered.has(run.game)) throw noSuchEntry();
    const isOpen = isDaily(run) && !(await this.daily.isClosed(run));
    if (run.hidden || (isOpen && run.length !== null)) {
      if (asPlayer || (await this.admins.of(response.req)) !== 'admin') {
        const detail = `"id" is on the board of ${run.day ?? ''}, whose replays are hidden while it takes runs.`;
        throw run.hidden ? noSuchEntry() : new HttpProblem(HttpStatus.FORBIDDEN, detail);
      }
      response.setHeader('Cache-Control', 'no-store');
    }
    if (run.length === null)
      throw new HttpProblem(
        HttpStatus.NOT_FOUND,
        '"id" is an unverified entry, which has no replay.',
      );
    await this.replies.sendJson(
      response,
      `"${digest(JSON.stringify([id, run]))}"`,
      run.length,
      async () => {
        const whole = await this.repository.findRun(id);
        if (whole) return whole;
        throw noSuchEntry();
      },
    );
  }
}
