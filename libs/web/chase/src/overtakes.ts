import { Injectable, inject, signal, type Signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { Saves } from '@breakroom/browser';
import type { Entry, Rivals } from '@breakroom/contract';
import { boardKey, boardOf, type Board } from '@breakroom/engine';
import { POSTED_ENTRIES, ApiClient, statusOfFailure } from '@breakroom/web/api';
import { Identity } from '@breakroom/web/players';
import { firstValueFrom } from 'rxjs';
import * as z from 'zod/mini';

const sightingSchema = z.object({
  game: z.string(),
  day: z.optional(z.string()),
  /** The player's own best entry then. */
  ownId: z.string(),
  /** The date of the newest entry that was seen. Anything new is dated later, by the same clock. */
  newest: z.string(),
  /** The players who were just ahead. */
  ahead: z.array(z.object({ name: z.string(), score: z.int() })),
});
type Sighting = z.output<typeof sightingSchema>;

export interface Overtake {
  readonly board: Board;
  /** The latest to pass comes first. */
  readonly names: readonly string[];
}

/** Who has passed the player on each board since this browser last looked at it. */
@Injectable({ providedIn: 'root' })
export class Overtakes {
  private readonly api = inject(ApiClient);
  private readonly identity = inject(Identity);
  private readonly seen = inject(Saves).personalSlot('rivals', {
    version: 1,
    schema: z.object({ boards: z.array(sightingSchema) }),
  });
  private readonly found = signal<readonly Overtake[]>([]);

  /** An overtake stays for the rest of the visit, or until the player is ahead again. */
  readonly list: Signal<readonly Overtake[]> = this.found.asReadonly();

  constructor() {
    inject(POSTED_ENTRIES)
      .pipe(takeUntilDestroyed())
      .subscribe((entry) => void this.look(boardOf(entry), { isKept: true, isNews: false }));
  }

  /** Looks at these boards and those seen before. A day before `today` is looked at one last time. */
  async check(boards: readonly Board[], today: string): Promise<void> {
    const all = [...boards, ...(this.seen.read()?.boards ?? [])].map(boardOf);
    for (const board of new Map(all.map((board) => [boardKey(board), board])).values())
      await this.look(board, { isKept: (board.day ?? today) >= today, isNews: true });
  }

  private async look(
    board: Board,
    { isKept, isNews }: Record<'isKept' | 'isNews', boolean>,
  ): Promise<void> {
    const query = this.identity.ownQuery();
    if (!query) return;
    let rivals: Rivals | undefined;
    try {
      rivals = await firstValueFrom(this.api.readRivals(board, query));
    } catch (error) {
      // A mode that the site no longer offers is forgotten. Any other board can wait.
      if (statusOfFailure(error) !== 404) return;
    }
    const isThis = (other: Board): boolean => boardKey(other) === boardKey(board);
    const sightings = this.seen.read()?.boards ?? [];
    const last = sightings.find(isThis);
    const ahead = rivals?.entries.filter(({ rank }) => rank < (rivals.own?.rank ?? 0)) ?? [];
    const own = rivals?.own;

    const passers = isNews && own && last?.ownId === own.id ? passersSince(last, own, ahead) : [];
    this.found.update((list) => {
      const earlier = list.find((overtake) => isThis(overtake.board))?.names ?? [];
      const stillAhead = earlier.filter((name) => ahead.some((entry) => entry.name === name));
      const names = [...new Set([...passers, ...stillAhead])];
      const others = list.filter((overtake) => !isThis(overtake.board));
      return names.length > 0 ? [...others, { board, names }] : others;
    });
    const kept = isKept && own ? [sightingOf(board, own, ahead)] : [];
    if (last || kept.length > 0)
      this.seen.write({ boards: [...sightings.filter((other) => !isThis(other)), ...kept] });
  }
}

/** Someone who was ahead already, and has only gone further, has passed nobody. */
function passersSince(last: Sighting, own: Entry, ahead: readonly Entry[]): string[] {
  const wasAhead = (name: string): boolean =>
    last.ahead.some((rival) => rival.name === name && rival.score >= own.score);
  return ahead
    .filter(({ name, date }) => date > last.newest && date > own.date && !wasAhead(name))
    .sort((a, b) => b.date.localeCompare(a.date))
    .map(({ name }) => name);
}

function sightingOf(board: Board, own: Entry, ahead: readonly Entry[]): Sighting {
  return {
    ...board,
    ownId: own.id,
    newest: ahead.reduce((newest, { date }) => (date > newest ? date : newest), own.date),
    ahead: ahead.map(({ name, score }) => ({ name, score })),
  };
}
