import {
  addDays,
  isWeeklyCup,
  weeklyCupId,
  type Cup,
  type CupPlayer,
  type CupStandings,
} from '@breakroom/contract';

/** A tournament's podium stays up for this many days after its last. */
const PODIUM_DAYS = 4;

/** Of the server's list, the tournaments that are on or just over, and then this week's cup. */
export function cupsOn(cups: readonly Cup[], today: string): Cup[] {
  const tournaments = cups.filter(
    (cup) => !isWeeklyCup(cup) && cup.from <= today && addDays(today, -PODIUM_DAYS) <= cup.to,
  );
  const thisWeek = cups.filter(({ id }) => id === weeklyCupId(today));
  return [...tournaments, ...thisWeek].filter(({ games }) => games.length > 0);
}

/** The soonest first. */
export function cupsToCome(cups: readonly Cup[], today: string): Cup[] {
  return cups
    .filter(({ from, games }) => from > today && games.length > 0)
    .sort((a, b) => a.from.localeCompare(b.from));
}

/** A player's row, or a team's. */
export type Standing = Omit<CupPlayer, 'playerId'> & { readonly playerId?: string };

/** The teams, in the shape of players. Equal points share a rank. */
export function rankedTeams({ teams }: CupStandings): Standing[] {
  return teams.map(({ team, points }) => ({
    rank: teams.findIndex((other) => other.points === points) + 1,
    name: team,
    points,
  }));
}
