export { RunLine } from './chase/run-line';
export { CupPage } from './cup/cup-page';
export { CupCards } from './lobby/cup-cards';
export { OvertakeNews } from './lobby/overtake-news';
