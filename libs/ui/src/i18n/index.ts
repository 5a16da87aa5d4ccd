import { textsFrom } from '../texts/texts';
import en from './en.json';
import ko from './ko.json';

export const injectTexts = textsFrom({ en, ko });
