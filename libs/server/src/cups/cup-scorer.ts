import { addDays, normaliseTeam, totalPoints } from '@breakroom/contract';
import type { Db } from '@breakroom/storage';
import { Injectable } from '@nestjs/common';
import { setImmediate } from 'node:timers/promises';
import { DailyService } from '../daily/daily.service';
import {
  boardsOf,
  comparePlaces,
  readDays,
  type CupTerms,
  type Outcome,
  type Place,
} from './cup-table';
import { PointsRepository } from './points.repository';

/** A team's members are those who have played for it within eight weeks. */
const MEMBER_DAYS = 56;
/** How long points are added up before other requests get a turn. */
const TURN_MS = 5;

/** Works a cup out from its daily boards. */
@Injectable()
export class CupScorer {
  constructor(
    private readonly daily: DailyService,
    private readonly repository: PointsRepository,
  ) {}

  /** `isOld` is for a cup that was final in release 2, where a team had its best five. */
  async workOut(cup: CupTerms, db: Db, isOld = false): Promise<Outcome> {
    const places = await this.placesIn(cup, db);
    return isOld || places.length === 0
      ? { places, teamSizes: null }
      : this.withTeams(cup, places, db);
  }

  private async placesIn(cup: CupTerms, db: Db): Promise<Place[]> {
    const [boards, today] = [boardsOf(cup), this.daily.today()];
    const places: Place[] = [];
    let turnEnd = performance.now() + TURN_MS;
    for (const { playerId, hidden, latest, days } of await this.repository.pointsOn(boards, db)) {
      const [date = '', id = '', ...team] = latest.split(' ');
      const played = readDays(days, boards);
      const points = totalPoints(played, cup.bestDays);
      const earlier = today > cup.to ? [] : played.filter(({ day }) => day < today);
      places.push({
        playerId,
        points,
        team: team.join(' ') || null,
        hidden: !!hidden,
        latest: `${date} ${id}`,
        days,
        earlierPoints: earlier.length > 0 ? totalPoints(earlier, cup.bestDays) : undefined,
      });
      if (performance.now() < turnEnd) continue;
      await setImmediate();
      turnEnd = performance.now() + TURN_MS;
    }
    return places.sort(comparePlaces);
  }

  /** In a long cup, someone with points is a member even if they stopped playing earlier. */
  private async withTeams(cup: CupTerms, scored: readonly Place[], db: Db): Promise<Outcome> {
    const afterDay = addDays([cup.to, this.daily.today()].sort()[0] ?? cup.to, -MEMBER_DAYS);
    const [start, end] = [this.daily.endOf(afterDay), this.daily.endOf(cup.to)];
    const members = await this.repository.teamsIn({ afterDay, lastDay: cup.to, start, end }, db);

    // A team is shown as its best player spells it.
    const spellings = new Map<string, string>();
    const known = new Map<string, string>();
    const spell = (team: string): string => {
      if (!known.has(team)) {
        const key = normaliseTeam(team);
        spellings.set(key, spellings.get(key) ?? team);
        known.set(team, spellings.get(key) ?? team);
      }
      return known.get(team) ?? team;
    };
    const places = scored.map((place) => {
      const team = members.get(place.playerId ?? '') ?? place.team ?? '';
      if (!place.hidden) members.set(place.playerId ?? '', team);
      return { ...place, team: team === '' ? null : spell(team) };
    });
    const sizes = new Map<string, number>();
    for (const team of members.values())
      if (team !== '') sizes.set(spell(team), (sizes.get(spell(team)) ?? 0) + 1);
    return { places, teamSizes: [...sizes] };
  }
}
