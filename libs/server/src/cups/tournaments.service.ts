import {
  tournamentSchema,
  type Cup,
  type NewTournament,
  type Tournament,
  type TournamentChange,
} from '@breakroom/contract';
import { newId, type Db } from '@breakroom/storage';
import { HttpStatus, Injectable } from '@nestjs/common';
import { isDeepStrictEqual } from 'node:util';
import { AuditService } from '../audit/audit.service';
import { GameCatalogue } from '../games/game-catalogue';
import type { Caller } from '../http/caller';
import { HttpProblem, badField } from '../http/problem';
import { validate } from '../http/validate';
import { ClosingService } from './closing.service';
import { CupCatalogue } from './cup-catalogue';
import { CupResultsRepository } from './cup-results.repository';
import { termsOf } from './cup-table';
import { CupsRepository } from './cups.repository';
import { CupsService } from './cups.service';

const MAX_TOURNAMENTS = 500;
/** The lobby reads each of these, and the server keeps its standings in memory. */
const MAX_UNFINISHED = 20;

@Injectable()
export class TournamentsService {
  constructor(
    private readonly games: GameCatalogue,
    private readonly audit: AuditService,
    private readonly cups: CupsService,
    private readonly catalogue: CupCatalogue,
    private readonly closing: ClosingService,
    private readonly results: CupResultsRepository,
    private readonly repository: CupsRepository,
  ) {}

  async create(fields: NewTournament, caller: Caller): Promise<Cup> {
    const games = this.offeredOnce(fields.games);
    const tournament = { id: newId(), ...fields, games, changedAt: new Date().toISOString() };
    await this.audit.change(caller, async (db, note) => {
      await this.checkLimits(db, tournament);
      await this.save(db, tournament);
      note({ what: 'create-cup', target: tournament.id, title: fields.title, count: 1 });
    });
    return this.catalogue.describe(tournament);
  }

  async change(id: string, change: TournamentChange, caller: Caller): Promise<Cup> {
    await this.audit.change(caller, async (db, note) => {
      const before = await this.find(db, id);
      const games = change.games ? this.offeredOnce(change.games) : before.games;
      // An import keeps the later edit, so this one is later than the last whatever the clock says.
      const changedAt = new Date(
        Math.max(Date.now(), Date.parse(before.changedAt ?? '1970') + 1),
      ).toISOString();
      const after = validate(
        tournamentSchema,
        { ...before, ...change, games, changedAt },
        'The body',
      );
      const result = (await this.results.find([id], db)).get(id);
      if (
        this.catalogue.describe(before, result).final &&
        !isDeepStrictEqual(termsOf(before), termsOf(after))
      )
        throw new HttpProblem(
          HttpStatus.CONFLICT,
          'This cup is final, so only "title" and "description" can change.',
        );
      await this.save(db, after);
      note({ what: 'change-cup', target: id, title: after.title, count: 1 });
    });
    return (await this.cups.find(id)).cup;
  }

  async delete(id: string, caller: Caller): Promise<void> {
    await this.audit.change(caller, async (db, note) => {
      const { title } = await this.find(db, id);
      await this.repository.removeTournament(db, id);
      await this.results.remove(db, id);
      note({ what: 'delete-cup', target: id, title, count: 1 });
    });
  }

  /** Its days may be past, and it is then final at once. */
  private async save(db: Db, tournament: Tournament): Promise<void> {
    await this.repository.saveTournament(db, tournament);
    await this.closing.close(db);
  }

  private async find(db: Db, id: string): Promise<Tournament> {
    const tournament = await this.repository.findTournament(id, db);
    if (tournament) return tournament;
    // This throws for an id that is no cup's at all.
    await this.cups.find(id);
    throw new HttpProblem(
      HttpStatus.NOT_FOUND,
      '"id" is no tournament: the weekly cup is always there.',
    );
  }

  private offeredOnce(games: readonly string[]): string[] {
    if (games.every((game) => this.games.offered.has(game))) return [...new Set(games)];
    throw badField('games', `must be among: ${this.games.offered.ids.join(', ')}`);
  }

  private async checkLimits(db: Db, added: Tournament): Promise<void> {
    const all = await this.repository.tournaments(db);
    const isUnfinished = (cup: Tournament): boolean => !this.catalogue.describe(cup).final;
    const isOver = isUnfinished(added) && all.filter(isUnfinished).length >= MAX_UNFINISHED;
    if (all.length < MAX_TOURNAMENTS && !isOver) return;
    throw new HttpProblem(
      HttpStatus.CONFLICT,
      `A site has at most ${MAX_TOURNAMENTS} tournaments, and ${MAX_UNFINISHED} that are not yet final. Delete one first.`,
    );
  }
}
