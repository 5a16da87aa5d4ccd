import {
  daysOfCup,
  isWeeklyCup,
  pointsToGain,
  type Cup,
  type CupStandings,
} from '@breakroom/contract';
import { injectFormats } from '@breakroom/ui';
import { rankedTeams } from './cup-lists';
import { injectTexts } from './i18n';
import type { CupReading } from './read-cup';

const MEDALS = ['🥇', '🥈', '🥉'];

export interface CupWords {
  title(cup: Cup): string;
  dates(cup: Cup): string;
  /** How points are won. */
  rule(cup: Cup): string;
  ownPlace(cup: CupReading): string;
  /** A few lines for a chat. */
  summary(cup: CupStandings): string;
  /** What today can still add, while the cup runs. */
  outlook(cup: CupReading, today: string | undefined): string;
}

export function injectCupWords(): CupWords {
  const t = injectTexts();
  const formats = injectFormats();
  const words: CupWords = {
    title: (cup) => (isWeeklyCup(cup) ? t('cup.weekly') : cup.title),
    dates: ({ from, to, final }) => {
      const dates = formats.days(from, to);
      return final ? `${dates} · ${t('cup.final')}` : dates;
    },
    rule: ({ bestDays: days }) => t(days === 1 ? 'cup.points.oneDay' : 'cup.points', { days }),
    ownPlace: ({ own, playerCount: count, final }) => {
      if (own) return t('cup.own', { rank: formats.ordinal(own.rank), points: own.points, count });
      return final || count === 0 ? '' : t('cup.notIn');
    },
    summary: (cup) => {
      const podium = MEDALS.flatMap((medal, index) => {
        const players = cup.players.filter(({ rank }) => rank === index + 1);
        const names = players.map(({ name }) => name).join(', ');
        return players[0]
          ? `${medal} ${names} · ${t('cup.pointCount', { points: players[0].points })}`
          : [];
      });
      const teams = rankedTeams(cup)
        .filter(({ rank }) => rank === 1)
        .map(({ name }) => name);
      const team = cup.teams.length > 1 ? [t('cup.bestTeam', { team: teams.join(', ') })] : [];
      return [`🏆 ${words.title(cup)} · ${words.dates(cup)}`, ...podium, ...team].join('\n');
    },
    outlook: (cup, today) => {
      if (!today || today > cup.to) return '';
      if (today < cup.from) return t('cup.begins', { day: formats.day(cup.from) });
      if (!daysOfCup(cup).includes(today)) return t('cup.restDay');
      const points = pointsToGain(cup, cup.own?.days ?? [], today);
      return points > 0 ? t('cup.toGain', { points }) : t('cup.nothingToGain');
    },
  };
  return words;
}
