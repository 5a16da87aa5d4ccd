export { ChaseLine } from './chase/chase-line';
export { CupPage } from './cup/cup-page';
export { CupCards } from './lobby/cup-cards';
export { OvertakeNews } from './lobby/overtake-news';
export { cupsOn, rankedTeams } from './cup/cup-lists';
export { injectCupWords } from './cup/cup-words';
