import { textsFrom } from '@breakroom/ui';
import en from './en.json';
import ko from './ko.json';

export const injectTexts = textsFrom({ en, ko });
