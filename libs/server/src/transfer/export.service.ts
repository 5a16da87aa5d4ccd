import { writeArchive } from '@breakroom/storage';
import { Inject, Injectable } from '@nestjs/common';
import { CupsRepository } from '../cups/cups.repository';
import { OPTIONS, type ServerOptions } from '../options';
import { SavesRepository } from '../saves/saves.repository';
import type { Selection } from '../scores/entry-sql';
import { writeCsv } from './entries-csv';
import { ExportRepository } from './export.repository';
import { ProfileTransferRepository } from './profile-transfer.repository';

@Injectable()
export class ExportService {
  constructor(
    @Inject(OPTIONS) private readonly options: ServerOptions,
    private readonly cups: CupsRepository,
    private readonly profiles: ProfileTransferRepository,
    private readonly saves: SavesRepository,
    private readonly repository: ExportRepository,
  ) {}

  asCsv(selection: Selection): AsyncIterable<string> {
    return writeCsv(this.repository.standings(selection), this.options.timeZone);
  }

  /** A filtered export has the settings of its own players alone, and no tournaments or saves. */
  async *asJson(selection: Selection): AsyncIterable<string> {
    const isFiltered = Object.values(selection).some(Boolean);
    const head = {
      removed: await this.repository.removedKeys(),
      players: await this.repository.playerSettings(isFiltered ? selection : undefined),
      profiles: await this.profiles.profiles(isFiltered ? selection : undefined),
      cups: isFiltered ? [] : await this.cups.tournaments(),
    };
    yield* writeArchive(
      head,
      this.repository.records(selection),
      isFiltered ? [] : this.saves.all(),
    );
  }
}
