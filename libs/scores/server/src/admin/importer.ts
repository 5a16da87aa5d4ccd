import { isDaily } from '@breakroom/engine';
import type { ImportResult } from '@breakroom/scores/contract';
import { ArchiveReader, type FullRecord, type SiteExtras } from '@breakroom/scores/store';
import { HttpStatus, Inject, Injectable } from '@nestjs/common';
import type { Request } from 'express';
import { setImmediate } from 'node:timers/promises';
import { dailySeed, wrongSeed } from '../daily/challenges';
import { GameCatalogue } from '../game-catalogue';
import { HttpProblem } from '../http/problem';
import { readBody } from '../http/read-body';
import { OPTIONS, SITE_STORE, type ScoresOptions } from '../options';
import { RunVerifier } from '../verifying/run-verifier';
import { Spool } from './spool';

const TIME_LIMITS = { maxSilenceMs: 60_000, maxMs: 30 * 60_000 };
/** How long runs are replayed before other requests get a turn. */
const TURN_MS = 10;

@Injectable()
export class Importer {
  constructor(
    @Inject(OPTIONS) private readonly options: ScoresOptions,
    private readonly games: GameCatalogue,
    private readonly verifier: RunVerifier,
    @Inject(SITE_STORE) private readonly store: SiteExtras,
  ) {}

  /** Checks every entry before it stores any, so the store is held only while it writes. */
  async import(request: Request, game: string | undefined): Promise<ImportResult> {
    const batches = new Spool<FullRecord[]>();
    try {
      const removed = await this.receive(request, game, batches);
      await this.checkAll(batches.items());
      return await this.store.importBatches(batches.items(), removed);
    } finally {
      await batches.close();
    }
  }

  /** Puts the entries in `batches`, and gives the removed keys. */
  private async receive(
    request: Request,
    game: string | undefined,
    batches: Spool<FullRecord[]>,
  ): Promise<readonly string[]> {
    const { maxImportBytes: maxBytes, timeZone } = this.options;
    const reader = new ArchiveReader(game, new Date().toISOString(), timeZone);
    await readBody(request, { ...TIME_LIMITS, maxBytes }, async (chunk) => {
      const records = reader.write(chunk);
      if (records.length > 0) await batches.add(records);
      await setImmediate();
    });
    const ending = reader.end();
    if (ending.kind === 'whole') return ending.removed;
    throw new HttpProblem(HttpStatus.BAD_REQUEST, `Nothing was imported: ${ending.cause}.`);
  }

  private async checkAll(batches: AsyncIterable<FullRecord[]>): Promise<void> {
    let count = 0;
    let turnEnd = 0;
    for await (const batch of batches) {
      for (const entry of batch) {
        await this.check(entry, `Nothing was imported: in entry ${++count}, `);
        if (performance.now() < turnEnd) continue;
        await setImmediate();
        turnEnd = performance.now() + TURN_MS;
      }
    }
  }

  private async check({ record, replay }: FullRecord, context: string): Promise<void> {
    const { game, seed, score } = record;
    const refusal = (detail: string): HttpProblem =>
      new HttpProblem(HttpStatus.UNPROCESSABLE_ENTITY, context + detail);

    if (!this.games.has(game)) throw refusal(this.games.unknownGame);
    if (seed === undefined) return;
    if (isDaily(record) && seed !== dailySeed(record)) throw refusal(wrongSeed(record));
    if (replay) await this.verifier.verify({ game, seed, score, ...replay }, context);
  }
}
