import { isDaily } from '@breakroom/engine';
import type { ImportResult } from '@breakroom/scores/contract';
import { readArchive, type FullRecord, type ScoreStore } from '@breakroom/scores/store';
import { HttpStatus, Inject, Injectable } from '@nestjs/common';
import { setImmediate } from 'node:timers/promises';
import { dailySeed, wrongSeed } from '../daily/challenges';
import { GameCatalogue } from '../game-catalogue';
import { HttpProblem } from '../http/problem';
import { OPTIONS, SCORE_STORE, type ScoresOptions } from '../options';
import { RunVerifier } from '../verifying/run-verifier';

@Injectable()
export class Importer {
  constructor(
    @Inject(OPTIONS) private readonly options: ScoresOptions,
    private readonly games: GameCatalogue,
    private readonly verifier: RunVerifier,
    @Inject(SCORE_STORE) private readonly store: ScoreStore,
  ) {}

  /** Checks every entry before it stores any. */
  async import(bytes: Buffer, game: string | undefined): Promise<ImportResult> {
    const reading = readArchive(bytes, game, new Date().toISOString(), this.options.timeZone);
    if (reading.kind === 'invalid') {
      throw new HttpProblem(HttpStatus.BAD_REQUEST, `Nothing was imported: ${reading.cause}.`);
    }
    for (const [index, entry] of reading.archive.records.entries()) {
      await this.check(entry, `Nothing was imported: in entry ${index + 1}, `);
      // Lets other requests in.
      await setImmediate();
    }
    return this.store.import(reading.archive);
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
