import {
  daysOfCup,
  isWeeklyCup,
  podiumOf,
  pointsToGain,
  type Cup,
  type CupStandings,
} from '@breakroom/contract';
import { injectFormats } from '@breakroom/ui';
import { rankedTeams } from './cup-lists';
import { injectTexts } from './i18n';
import type { CupReading } from './read-cup';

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
      const key = own?.points === 1 ? 'cup.own.onePoint' : 'cup.own';
      if (own) return t(key, { rank: formats.ordinal(own.rank), points: own.points, count });
      return final || count === 0 ? '' : t('cup.notIn');
    },
    summary: (cup) => {
      const podium = podiumOf(cup).map(
        ({ medal, names, points }) =>
          `${medal} ${names.join(', ')} · ${t('cup.pointCount', { points })}`,
      );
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
