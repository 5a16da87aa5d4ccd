import {
  addDays,
  daysBetween,
  daysOfCup,
  mondayOf,
  normaliseTeam,
  type Activity,
} from '@breakroom/contract';
import { Database } from '@breakroom/storage';
import { Injectable } from '@nestjs/common';
import { DailyService } from '../daily/daily.service';
import { badField } from '../http/problem';
import { ActivityRepository } from './activity.repository';
import { Tally } from './tally';

const DEFAULT_WEEKS = 8;
const MAX_DAYS = 3660;
const DAY_LENGTH = 'YYYY-MM-DD'.length;

/** Counts who plays. No answer tells one player from another. */
@Injectable()
export class ActivityService {
  constructor(
    private readonly database: Database,
    private readonly daily: DailyService,
    private readonly repository: ActivityRepository,
  ) {}

  async count(first: string | undefined, last: string | undefined): Promise<Activity> {
    const to = last ?? this.daily.today();
    const from = first ?? addDays(mondayOf(to), -7 * (DEFAULT_WEEKS - 1));
    if (to < from || daysBetween(from, to) >= MAX_DAYS)
      throw badField('from', `must not be after "to", or ${MAX_DAYS} days or more before it`);
    const days = daysOfCup({ from, to, weekends: true });
    const weekOf = new Map(days.map((day) => [day, mondayOf(day)]));
    const dayOf = this.dayFinder();
    const [all, byDay, byWeek, newcomers, byGame, byTeam] = [
      new Tally(),
      new Tally(),
      new Tally(),
      new Tally(),
      new Tally(),
      new Tally(),
    ];
    const teamNames = new Map<string, string>();

    for await (const player of this.repository.playersSince(addDays(from, -1))) {
      const team = player.team && normaliseTeam(player.team);
      if (team) teamNames.set(team, player.team);
      let firstDay = to;
      for (const { game, moments } of player.games) {
        let runs = 0;
        for (const moment of moments) {
          const day = dayOf(moment);
          if (day < firstDay) firstDay = day;
          const week = weekOf.get(day);
          if (!week) continue;
          byDay.add(day, player);
          byWeek.add(week, player);
          runs++;
        }
        if (runs === 0) continue;
        all.add('', player, runs);
        byGame.add(game, player, runs);
        if (team) byTeam.add(team, player, runs);
      }
      if (byWeek.has(mondayOf(firstDay), player)) newcomers.add(mondayOf(firstDay), player);
    }

    const usage = await this.database.usage();
    return {
      from,
      to,
      ...all.of(''),
      days: days.map((day) => ({ day, ...byDay.of(day) })),
      weeks: [...new Set(weekOf.values())].map((week) => {
        const [counts, newCount] = [byWeek.of(week), newcomers.of(week).players];
        return { week, ...counts, new: newCount, returning: counts.players - newCount };
      }),
      games: byGame.keys().map((game) => ({ game, ...byGame.of(game) })),
      teams: byTeam.keys().map((key) => ({ team: teamNames.get(key) ?? key, ...byTeam.of(key) })),
      storage: usage && {
        usedBytes: usage.usedBytes,
        limitBytes: usage.limitBytes,
        freeBytes: usage.freeBytes,
      },
    };
  }

  /** Time zone arithmetic is slow, so it is done once for each date in UTC. */
  private dayFinder(): (moment: string) => string {
    const known = new Map<string, { day: string; endsAt: string; next: string }>();
    return (moment) => {
      if (moment.length === DAY_LENGTH) return moment;
      const date = moment.slice(0, DAY_LENGTH);
      let local = known.get(date);
      if (!local) {
        const day = this.daily.calendar.dayAt(`${date}T00:00Z`);
        known.set(date, (local = { day, endsAt: this.daily.endOf(day), next: addDays(day, 1) }));
      }
      return moment < local.endsAt ? local.day : local.next;
    };
  }
}
