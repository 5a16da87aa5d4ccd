export { Ceremony } from './ceremony';
export { CupCards } from './cup-cards';
export { cupsOn, rankedTeams } from './cup-lists';
export { injectCupWords } from './cup-words';
export { Movement } from './movement';
