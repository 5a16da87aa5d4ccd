export { CupCards } from './cup-cards';
export { cupsOn, rankedTeams } from './cup-lists';
export { CupPage } from './cup-page';
export { injectCupWords } from './cup-words';
