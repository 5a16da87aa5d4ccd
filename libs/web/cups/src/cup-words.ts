import { daysOfCup, isWeeklyCup, pointsToGain, type Cup } from '@breakroom/contract';
import { injectFormats } from '@breakroom/ui';
import { injectTexts } from './i18n';
import type { CupReading } from './read-cup';

export interface CupWords {
  title(cup: Cup): string;
  dates(cup: Cup): string;
  /** How points are won. */
  rule(cup: Cup): string;
  ownPlace(cup: CupReading): string;
  /** What today can still add, while the cup runs. */
  outlook(cup: CupReading, today: string | undefined): string;
}

export function injectCupWords(): CupWords {
  const t = injectTexts();
  const formats = injectFormats();
  return {
    title: (cup) => (isWeeklyCup(cup) ? t('cup.weekly') : cup.title),
    dates: ({ from, to, final }) => {
      const dates = formats.days(from, to);
      return final ? `${dates} · ${t('cup.final')}` : dates;
    },
    rule: ({ bestDays: days }) => t(days === 1 ? 'cup.points.oneDay' : 'cup.points', { days }),
    ownPlace: ({ own, playerCount: count, final }) => {
      if (own) return t('cup.own', { rank: own.rank, points: own.points, count });
      return final || count === 0 ? '' : t('cup.notIn');
    },
    outlook: (cup, today) => {
      if (!today || today < cup.from || today > cup.to) return '';
      if (!daysOfCup(cup).includes(today)) return t('cup.restDay');
      const points = pointsToGain(cup, cup.own?.days ?? [], today);
      return points > 0 ? t('cup.toGain', { points }) : t('cup.nothingToGain');
    },
  };
}
