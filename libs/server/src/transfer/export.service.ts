import { Store, writeArchive, type OfficeSetup, type Selection } from '@breakroom/storage';
import { Inject, Injectable } from '@nestjs/common';
import { OPTIONS, type ServerOptions } from '../options';
import { writeCsv } from './entries-csv';

@Injectable()
export class ExportService {
  constructor(
    @Inject(OPTIONS) private readonly options: ServerOptions,
    private readonly store: Store,
  ) {}

  asCsv(selection: Selection): AsyncIterable<string> {
    return writeCsv(this.store.standings(selection), this.options.timeZone);
  }

  async *asJson(selection: Selection): AsyncIterable<string> {
    yield* writeArchive(this.store, selection, await this.setupFor(selection));
  }

  /** A filtered export has the settings of its own players alone, and no tournaments. */
  private async setupFor(selection: Selection): Promise<OfficeSetup> {
    const setup = await this.store.office.setup();
    if (Object.values(selection).every((filter) => !filter)) return setup;
    const ids = new Set<string>();
    for await (const { playerId } of this.store.standings(selection)) ids.add(playerId);
    return { players: setup.players.filter(({ id }) => ids.has(id)), cups: [] };
  }
}
