import { addDays } from '@breakroom/contract';
import { writeArchive } from '@breakroom/storage';
import { Inject, Injectable } from '@nestjs/common';
import { CupsRepository } from '../cups/cups.repository';
import { BoardsRepository } from '../daily/boards.repository';
import { DailyService } from '../daily/daily.service';
import { OPTIONS, type ServerOptions } from '../options';
import { SavesRepository } from '../saves/saves.repository';
import type { Selection } from '../scores/entry-sql';
import { writeCsv } from './entries-csv';
import { ExportRepository } from './export.repository';
import { ProfileTransferRepository } from './profile-transfer.repository';
import { ResultTransferRepository } from './result-transfer.repository';

/** Earlier boards are closed in every zone, and their entries carry their seeds. */
const RECENT_DAYS = 7;

@Injectable()
export class ExportService {
  constructor(
    @Inject(OPTIONS) private readonly options: ServerOptions,
    private readonly daily: DailyService,
    private readonly boards: BoardsRepository,
    private readonly results: ResultTransferRepository,
    private readonly cups: CupsRepository,
    private readonly profiles: ProfileTransferRepository,
    private readonly saves: SavesRepository,
    private readonly repository: ExportRepository,
  ) {}

  asCsv(selection: Selection): AsyncIterable<string> {
    return writeCsv(this.repository.standings(selection), this.options.timeZone);
  }

  /** A filtered export has the settings of its own players alone, and no seeds, cups or saves. */
  async *asJson(selection: Selection): AsyncIterable<string> {
    const isFiltered = Object.values(selection).some(Boolean);
    const head = {
      removed: await this.repository.removedKeys(),
      players: await this.repository.playerSettings(isFiltered ? selection : undefined),
      profiles: await this.profiles.profiles(isFiltered ? selection : undefined),
      boards: isFiltered ? [] : await this.boards.since(addDays(this.daily.today(), -RECENT_DAYS)),
      cups: isFiltered ? [] : await this.cups.tournaments(),
    };
    yield* writeArchive(
      head,
      this.repository.records(selection),
      isFiltered ? {} : { playerSaves: this.saves.all(), cupResults: this.results.all() },
    );
  }
}
