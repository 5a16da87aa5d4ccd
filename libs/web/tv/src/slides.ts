import { inject } from '@angular/core';
import { inTime } from '@breakroom/browser';
import {
  addDays,
  weeklyCupId,
  type Challenge,
  type Cup,
  type CupStandings,
  type Entry,
} from '@breakroom/contract';
import { allTimeBoard, dailyBoard, rulesOfVersion, type Run } from '@breakroom/engine';
import { ARCADE_GAMES, type ArcadeGame } from '@breakroom/runs';
import { ReplayPlayer } from '@breakroom/runs/playback';
import { ApiClient } from '@breakroom/web/api';
import { cupsOn } from '@breakroom/web/cups';
import { firstValueFrom } from 'rxjs';

/** More rows than this cannot be read across a room. */
export const ROWS = 6;
/** With ties, a podium has more than three. */
const PODIUM_PLAYERS = 12;
/** Last week's champions stay up until Tuesday. */
const DAYS_OF_CEREMONY = 2;
const BOARDS_ON_A_SLIDE = 3;

export type Slide =
  | {
      readonly kind: 'boards';
      readonly boards: readonly { game: ArcadeGame; entries: readonly Entry[] }[];
    }
  | { readonly kind: 'cup'; readonly cup: CupStandings }
  | {
      readonly kind: 'replay';
      readonly game: ArcadeGame;
      readonly entry: Entry;
      readonly player: ReplayPlayer;
    };

/** A replay's code could not be fetched, which only a reload tries again. */
export class MissingCode extends Error {}

/** What the screen shows. Each slide is read just before its turn, and a failed read ends the round. */
export class Slides {
  private readonly api = inject(ApiClient);
  private readonly games = inject(ARCADE_GAMES);
  private recordsShown = 0;

  async *round(): AsyncGenerator<Slide> {
    const [{ day }, cups] = await Promise.all([
      this.read<Challenge>(`games/${this.games[0]?.id ?? ''}/daily`),
      this.read<Cup[]>('cups'),
    ]);
    const running = cupsOn(cups, day);
    yield* this.boards(day, running);
    const lastWeek = cups.filter(
      ({ id, winners }) => id === weeklyCupId(addDays(day, -DAYS_OF_CEREMONY)) && winners?.length,
    );
    for (const { id, final } of new Set([...lastWeek, ...running]))
      yield {
        kind: 'cup',
        cup: await this.read(`cups/${id}`, { limit: final ? PODIUM_PLAYERS : ROWS }),
      };
    const replay = await this.nextRecord();
    if (replay) yield replay;
  }

  /** The lobby's challenges, empty or not, and any others that count in a cup and have been played. */
  private async *boards(day: string, cups: readonly Cup[]): AsyncGenerator<Slide> {
    const boards = [];
    for (const game of this.games) {
      if (!game.isDailyChallenge && !cups.some(({ games }) => games.includes(game.id))) continue;
      const { entries } = await firstValueFrom(
        this.api.readBoard(dailyBoard(game.id, day), { limit: ROWS }),
      );
      if (game.isDailyChallenge || entries.length > 0) boards.push({ game, entries });
    }
    while (boards.length > 0) yield { kind: 'boards', boards: boards.splice(0, BOARDS_ON_A_SLIDE) };
  }

  /** The modes take turns. One whose record has no replay is passed over. */
  private async nextRecord(): Promise<Slide | undefined> {
    const first = this.recordsShown % this.games.length;
    for (const game of [...this.games.slice(first), ...this.games.slice(0, first)]) {
      this.recordsShown++;
      const [entry] = (
        await firstValueFrom(this.api.readBoard(allTimeBoard(game.id), { limit: 1 }))
      ).entries;
      if (!entry?.verified) continue;
      const run = await this.read<Run>(`scores/${entry.id}/replay`);
      const kit = await inTime(game.loadReplay()).catch(() => Promise.reject(new MissingCode()));
      if (rulesOfVersion(kit.rules, run.rules))
        return { kind: 'replay', game, entry, player: new ReplayPlayer(kit, run) };
    }
    return undefined;
  }

  private read<Reply>(...request: Parameters<ApiClient['read']>): Promise<Reply> {
    return firstValueFrom(this.api.read<Reply>(...request));
  }
}
