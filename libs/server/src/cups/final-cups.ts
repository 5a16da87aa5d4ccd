import { Injectable } from '@nestjs/common';
import { CupResultsRepository, type CupResult } from './cup-results.repository';
import { tableOf, type CupTable } from './cup-table';
import { PointsRepository } from './points.repository';

const MAX_KEPT = 8;

/** Keeps the standings of the final cups that were read last, until a player or a result changes. */
@Injectable()
export class FinalCups {
  private readonly kept = new Map<string, { revision: string; table: CupTable }>();

  constructor(
    private readonly results: CupResultsRepository,
    private readonly points: PointsRepository,
  ) {}

  async tableOf({ id, teamSizes }: CupResult): Promise<CupTable> {
    // Read before the places, so that a change in between is caught the next time.
    const revision = JSON.stringify([await this.points.siteRevision(), teamSizes]);
    const kept = this.kept.get(id);
    if (kept?.revision === revision) return kept.table;
    const table = tableOf({ places: await this.results.placesIn(id), teamSizes });
    if (this.kept.size >= MAX_KEPT) this.kept.clear();
    this.kept.set(id, { revision, table });
    return table;
  }
}
