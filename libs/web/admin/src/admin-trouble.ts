import { MAX_CUP_DAYS, type Problem } from '@breakroom/contract';
import { isolated } from '@breakroom/ui';
import { injectTexts } from './i18n';

const FIELDS = [
  'title',
  'description',
  'games',
  'from',
  'to',
  'bestDays',
  'weekends',
  'name',
] as const;
const BY_STATUS = {
  400: 'malformed',
  401: 'signedOut',
  403: 'otherOrigin',
  404: 'gone',
  408: 'unreachable',
  409: 'conflict',
  413: 'tooLarge',
  429: 'tooMany',
  502: 'unreachable',
  503: 'storeAway',
} as const;

export type AdminTrouble = Pick<Problem, 'fields' | 'sheet'> & {
  readonly kind: (typeof BY_STATUS)[keyof typeof BY_STATUS] | 'wrongToken' | 'failed';
};

/** `status` is 401 for a sign-in that has expired, and 502 for any other answer of a proxy's. */
export function troubleOf(status: number, problem?: Problem): AdminTrouble {
  const kind = status in BY_STATUS ? BY_STATUS[status as keyof typeof BY_STATUS] : 'failed';
  return { kind, fields: problem?.fields, sheet: problem?.sheet };
}

/** Gives a function that says what went wrong, in the page's language and by its forms' own labels. */
export function injectTroubleText(): (trouble: AdminTrouble) => string {
  const t = injectTexts();
  return ({ kind, fields = [], sheet }) => {
    if (sheet) {
      const cause = t(`sheet.${sheet.cause}`, {
        row: String(sheet.row),
        cell: isolated(sheet.cell ?? ''),
      });
      return `${t('sheet.refused')} ${cause}`;
    }
    const known = FIELDS.filter((field) => fields.includes(field));
    return known.length > 0
      ? known.map((field) => t(`field.${field}`, { days: MAX_CUP_DAYS })).join(' ')
      : t(`admin.${kind}`);
  };
}
