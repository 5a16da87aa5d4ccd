import { isDaily } from '@breakroom/engine';
import type { ImportResult } from '@breakroom/contract';
import {
  ArchiveReader,
  digest,
  entryKey,
  type FullRecord,
  type OfficeSetup,
  Store,
} from '@breakroom/storage';
import { HttpStatus, Inject, Injectable } from '@nestjs/common';
import type { Request } from 'express';
import { setImmediate } from 'node:timers/promises';
import { AuditService } from '../audit/audit.service';
import { dailySeed, wrongSeed } from '../daily/daily.service';
import { GameCatalogue } from '../games/game-catalogue';
import type { Caller } from '../http/caller';
import { HttpProblem } from '../http/problem';
import { readBody } from '../http/read-body';
import { OPTIONS, type ServerOptions } from '../options';
import { RunVerifier } from '../verifying/run-verifier';
import { Spool } from './spool';

const TIME_LIMITS = { maxSilenceMs: 60_000, maxMs: 30 * 60_000 };
/** How long runs are replayed before other requests get a turn. */
const TURN_MS = 10;

export interface ImportRequest {
  readonly game?: string;
  readonly removals: boolean;
  readonly dryRun: boolean;
}

/** Imports an export, or a plain list, from JSON. */
@Injectable()
export class ImportService {
  constructor(
    @Inject(OPTIONS) private readonly options: ServerOptions,
    private readonly games: GameCatalogue,
    private readonly verifier: RunVerifier,
    private readonly audit: AuditService,
    private readonly store: Store,
  ) {}

  /** Checks every entry before it stores any, so the store is held only while it writes. */
  async import(
    request: Request,
    { game, removals, dryRun }: ImportRequest,
    caller: Caller,
  ): Promise<ImportResult> {
    const batches = new Spool<FullRecord[]>();
    try {
      const { removed, setup } = await this.receive(request, game, batches);
      const toErase = new Set(removals ? removed : []);
      await this.checkAll(batches.items(), toErase);
      const { office } = this.store;
      const keys = [...toErase];
      if (dryRun) {
        const preview = await this.store.previewImport(batches.items());
        return { ...preview, ...(removals && { removed: await office.countEntries(keys) }) };
      }

      const players = await this.settingsToAdopt(setup, removals);
      // First, so that a hidden player's entries are never public.
      const hidden = players
        .filter((player) => player.hidden)
        .map(({ id }) => ({ id, hidden: true }));
      if (hidden.length > 0) await office.changePlayers(hidden);
      const result = await this.store.importBatches(batches.items(), removed);
      const erased = removals && { removed: await office.erase({ keys }) };
      await this.adopt({ ...setup, players });
      await this.audit.note(caller, { what: 'import', count: result.imported });
      if (erased && erased.removed > 0)
        await this.audit.note(caller, { what: 'erase', count: erased.removed });
      return { ...result, ...erased };
    } finally {
      await batches.close();
    }
  }

  /** Puts the entries in `batches`, and gives the rest. */
  private async receive(
    request: Request,
    game: string | undefined,
    batches: Spool<FullRecord[]>,
  ): Promise<{ removed: readonly string[]; setup: OfficeSetup }> {
    const { maxImportBytes: maxBytes, timeZone } = this.options;
    const reader = new ArchiveReader(game, new Date().toISOString(), timeZone);
    await readBody(request, { ...TIME_LIMITS, maxBytes }, async (chunk) => {
      const records = reader.write(chunk);
      if (records.length > 0) await batches.add(records);
      await setImmediate();
    });
    const ending = reader.end();
    if (ending.kind === 'whole') return ending;
    throw new HttpProblem(HttpStatus.BAD_REQUEST, `Nothing was imported: ${ending.cause}.`);
  }

  /** An export overrides what has been set here only when it is said to be the newer, by `removals`. */
  private async settingsToAdopt(
    { players }: OfficeSetup,
    isNewer: boolean,
  ): Promise<OfficeSetup['players']> {
    if (isNewer || players.length === 0) return players;
    const own = new Set((await this.store.office.setup()).players.map(({ id }) => id));
    return players.filter(({ id }) => !own.has(id));
  }

  /** An old export must not bring back the name that was given to a player who has since been erased. */
  private async adopt({ players, cups }: OfficeSetup): Promise<void> {
    const { office } = this.store;
    if (cups.length > 0) await office.addTournaments(cups);
    if (players.length === 0) return;
    const known = new Set((await office.players()).map(({ id }) => id));
    await office.changePlayers(players.filter(({ id }) => known.has(id)));
  }

  /** Also takes from `toErase` the key of any entry that the export still holds. */
  private async checkAll(
    batches: AsyncIterable<FullRecord[]>,
    toErase: Set<string>,
  ): Promise<void> {
    let count = 0;
    let turnEnd = 0;
    for await (const batch of batches) {
      for (const entry of batch) {
        await this.check(entry, `Nothing was imported: in entry ${++count}, `);
        if (toErase.size > 0) toErase.delete(digest(entryKey(entry.record)));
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
