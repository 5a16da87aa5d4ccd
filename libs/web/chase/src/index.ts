export { ChaseLine } from './chase-line';
export { OvertakeNews } from './overtake-news';
