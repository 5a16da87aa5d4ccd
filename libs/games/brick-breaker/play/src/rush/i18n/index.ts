import { textsFrom } from '@breakroom/ui';
import en from './en.json';
import ko from './ko.json';

export const injectRushTexts = textsFrom({ en, ko });
export type RushTexts = ReturnType<typeof injectRushTexts>;
