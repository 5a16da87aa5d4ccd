import {
  normaliseName,
  type Entry,
  type Player,
  type PlayerChange,
  type PlayerPage,
} from '@breakroom/contract';
import {
  Store,
  compareOnBoard,
  type ListQuery,
  type PlayerSummary,
  type Position,
} from '@breakroom/storage';
import { HttpStatus, Injectable } from '@nestjs/common';
import { AuditService } from '../audit/audit.service';
import type { Caller } from '../http/caller';
import { pageOf } from '../http/cursor';
import { HttpProblem } from '../http/problem';

const MAX_ENTRIES = 200;

@Injectable()
export class PlayersService {
  constructor(
    private readonly audit: AuditService,
    private readonly store: Store,
  ) {}

  async list(text: string, { limit, after }: ListQuery): Promise<PlayerPage> {
    const rest = (await this.search(text))
      .filter((player) => !after || compareOnBoard(positionOf(player), after) > 0)
      .sort((a, b) => compareOnBoard(positionOf(a), positionOf(b)));
    const [players, next] = pageOf(rest, limit, positionOf);
    return { players, next };
  }

  async latestEntries(id: string): Promise<Entry[]> {
    const entries: Entry[] = [];
    for await (const standing of this.store.standings({ playerId: (await this.find(id)).id }))
      entries.push({ ...standing, player: undefined, playerId: undefined } as Entry);
    return entries.sort((a, b) => b.date.localeCompare(a.date)).slice(0, MAX_ENTRIES);
  }

  async change(id: string, { hidden, name }: PlayerChange, caller: Caller): Promise<Player> {
    const before = await this.find(id);
    const affected = { target: id, count: before.entries };
    await this.store.office.changePlayers([{ id, hidden, name }]);
    if (hidden !== undefined)
      await this.audit.note(caller, { what: hidden ? 'hide' : 'show', ...affected });
    if (name !== undefined) await this.audit.note(caller, { what: 'rename', ...affected });
    // One with no entries is no longer listed once nothing is set for them.
    return (await this.search(id))[0] ?? { ...before, name: id, ownName: undefined, hidden: false };
  }

  async erase(id: string, caller: Caller): Promise<void> {
    const count = await this.store.office.erase({ playerId: (await this.find(id)).id });
    await this.audit.note(caller, { what: 'erase', target: id, count });
  }

  private async find(id: string): Promise<Player> {
    const player = (await this.search('')).find((known) => known.id === id);
    if (player) return player;
    throw new HttpProblem(HttpStatus.NOT_FOUND, '"id" matches no player.');
  }

  /** Here and not in the stores, so that both fold case and width as names do everywhere else. */
  private async search(text: string): Promise<Player[]> {
    const [summaries, { players }] = await Promise.all([
      this.store.office.players(),
      this.store.office.setup(),
    ]);
    const settings = new Map(players.map((known) => [known.id, known]));
    const wanted = normaliseName(text);
    const withEntries = new Set(summaries.map(({ id }) => id));
    // Whoever has lost every entry may still be hidden or renamed, and must be found to undo that.
    const others = players
      .filter(({ id, hidden, name }) => !withEntries.has(id) && (hidden === true || !!name))
      .map(({ id }): PlayerSummary => ({
        id,
        name: id,
        names: [],
        entries: 0,
        lastSeen: new Date(0).toISOString(),
      }));
    return [...summaries, ...others].flatMap(({ id, player = null, name, names, ...rest }) => {
      const { hidden = false, name: given } = settings.get(id) ?? {};
      const isFound =
        wanted === '' ||
        id === text ||
        [...names, player, given].some((known) => known && normaliseName(known).includes(wanted));
      return isFound
        ? [{ id, player, name: given ?? name, ownName: given ? name : undefined, ...rest, hidden }]
        : [];
    });
  }
}

/** The last seen come first, as higher scores do on a board. */
function positionOf({ id, lastSeen }: Player): Position {
  return { score: Math.max(0, Date.parse(lastSeen)), date: lastSeen, id };
}
