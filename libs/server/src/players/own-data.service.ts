import type { PlayerRow } from '@breakroom/storage';
import { Injectable } from '@nestjs/common';
import { CupResultsRepository } from '../cups/cup-results.repository';
import { SavesRepository } from '../saves/saves.repository';
import { ExportRepository } from '../transfer/export.repository';
import { profileOf } from './profile.repository';

@Injectable()
export class OwnDataService {
  constructor(
    private readonly entries: ExportRepository,
    private readonly results: CupResultsRepository,
    private readonly saves: SavesRepository,
  ) {}

  /** All that the site keeps about one player, but for the digest of their key. */
  async *asJson(row: PlayerRow): AsyncGenerator<string> {
    const { id, player, own_name, name, hidden, claimed_at } = row;
    const head = {
      version: 1,
      profile: profileOf(row),
      player,
      ownName: own_name ?? name,
      hidden: !!hidden,
      since: claimed_at,
      cups: await this.results.placesOf(id),
    };
    yield `${JSON.stringify(head).slice(0, -1)},"scores":[`;
    yield* listOf(this.entries.records({ playerId: id }), ({ record, replay, try: state }) => ({
      ...record,
      replay,
      try: state,
    }));
    yield '],"saves":[';
    yield* listOf(this.saves.all(id), (save) => ({ ...save, profile: undefined }));
    yield ']}\n';
  }
}

async function* listOf<Item>(
  items: AsyncIterable<Item>,
  shape: (item: Item) => object,
): AsyncGenerator<string> {
  let separator = '\n';
  for await (const item of items) {
    yield separator + JSON.stringify(shape(item));
    separator = ',\n';
  }
}
