import type { AuditEvent, PlayerSettings, Tournament } from '@breakroom/contract';
import { digest, entryKey, signedInKey } from '../keys';
import {
  MAX_AUDIT_EVENTS,
  withChange,
  type Erasure,
  type OfficeSetup,
  type OfficeStore,
  type PlayerSummary,
} from '../office';
import { StoreError, type ScoreRecord } from '../store';
import { teamOf } from '../team';
import type { FolderWriter } from './folder-writer';
import type { ScoreIndex } from './score-index';
import { siteFile, type Site } from './site-file';
import { replaceFiles } from './transaction';
import type { FolderParts, RunAlone, Upkeep } from './upkeep';

interface OfficeParts extends FolderParts {
  readonly index: ScoreIndex;
  readonly writer: FolderWriter;
  readonly upkeep: Upkeep;
  readonly runAlone: RunAlone;
}

export class FileOffice implements OfficeStore {
  constructor(
    private readonly parts: OfficeParts,
    private site: Site,
  ) {}

  players(): Promise<PlayerSummary[]> {
    return Promise.resolve([...this.parts.index.byPlayer()].map(summaryOf));
  }

  setup(): Promise<OfficeSetup> {
    const { players, cups } = this.site;
    return Promise.resolve({ players, cups });
  }

  changePlayers(changes: readonly PlayerSettings[]): Promise<void> {
    return this.change(({ players: known }) => {
      const players = new Map(known.map((settings) => [settings.id, settings]));
      for (const change of changes)
        players.set(change.id, withChange(players.get(change.id), change));
      return { players: [...players.values()] };
    });
  }

  addTournaments(tournaments: readonly Tournament[]): Promise<void> {
    return this.change(({ cups }) => ({
      cups: [...cups, ...tournaments].filter(
        ({ id }, index, all) => all.findIndex((cup) => cup.id === id) === index,
      ),
    }));
  }

  async removeTournament(id: string): Promise<boolean> {
    if (!this.site.cups.some((cup) => cup.id === id)) return false;
    await this.change(({ cups }) => ({ cups: cups.filter((cup) => cup.id !== id) }));
    return true;
  }

  auditEvents(): Promise<AuditEvent[]> {
    return Promise.resolve(this.site.audit);
  }

  addAuditEvent(event: AuditEvent): Promise<void> {
    return this.change(({ audit }) => ({ audit: [event, ...audit].slice(0, MAX_AUDIT_EVENTS) }));
  }

  countEntries(keys: readonly string[]): Promise<number> {
    const wanted = new Set(keys);
    return Promise.resolve(
      this.parts.index.all().filter((record) => wanted.has(digest(entryKey(record)))).length,
    );
  }

  erase(erasure: Erasure): Promise<number> {
    const { index, writer, folder, runAlone } = this.parts;
    const keys = new Set('keys' in erasure ? erasure.keys : []);
    return runAlone(async () => {
      const records: ScoreRecord[] = [];
      const goneIds = new Set('playerId' in erasure ? [erasure.playerId] : []);
      for (const [id, own] of index.byPlayer()) {
        const gone = own.filter((record) =>
          'playerId' in erasure ? id === erasure.playerId : keys.has(digest(entryKey(record))),
        );
        for (const record of gone) records.push(record);
        if (gone.length === own.length) goneIds.add(id);
      }
      const site = { ...withoutPlayers(this.site, goneIds), isErasing: true };
      if (records.length > 0) {
        await writer.remove(records, [siteFile(folder.path, site)]);
        this.adopt(site);
      } else if (goneIds.size > 0) await this.save(site);
      await this.finishErasing();
      return records.length;
    });
  }

  /** Clears the copies of what has been erased, also after a kill. No other change may be running. */
  async finishErasing(): Promise<void> {
    if (!this.site.isErasing) return;
    try {
      await this.parts.upkeep.leaveNoCopies();
    } catch (error) {
      throw StoreError.from(error, 'The entries are gone, but their copies stay until a restart');
    }
    await this.save({ ...this.site, isErasing: undefined });
  }

  private change(fields: (site: Site) => Partial<Site>): Promise<void> {
    return this.parts.runAlone(() => this.save({ ...this.site, ...fields(this.site) }));
  }

  /** As with a removal, no limit refuses this. */
  private async save(site: Site): Promise<void> {
    const { folder, limit } = this.parts;
    try {
      await limit.spare.lendTo(() => replaceFiles(folder.path, [siteFile(folder.path, site)]));
    } catch (error) {
      throw StoreError.from(error, "Cannot save the site's settings");
    }
    this.adopt(site);
  }

  private adopt(site: Site): void {
    if (site.players !== this.site.players) this.parts.index.moderate(site.players);
    this.site = site;
  }
}

function withoutPlayers(site: Site, ids: ReadonlySet<string>): Site {
  return {
    ...site,
    players: site.players.filter(({ id }) => !ids.has(id)),
    audit: site.audit.map((event) => {
      const id = digest(signedInKey(event.who));
      return ids.has(id) ? { ...event, who: id } : event;
    }),
  };
}

function summaryOf([id, records]: [string, readonly ScoreRecord[]]): PlayerSummary {
  const latest = records.reduce((a, b) => (b.date > a.date ? b : a));
  return {
    id,
    name: latest.name,
    player: latest.player,
    team: teamOf(latest),
    names: [...new Set(records.map(({ name }) => name))],
    entries: records.length,
    lastSeen: latest.date,
  };
}
