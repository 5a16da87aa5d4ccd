import {
  addDays,
  isWeeklyCup,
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
  return [...tournaments, ...cups.filter(isWeeklyCup).slice(0, 1)].filter(
    ({ games }) => games.length > 0,
  );
}

/** The teams, in the shape of players. Equal points share a rank. */
export function rankedTeams({ teams }: CupStandings): CupPlayer[] {
  return teams.map(({ team, points }) => ({
    rank: teams.findIndex((other) => other.points === points) + 1,
    name: team,
    points,
  }));
}
