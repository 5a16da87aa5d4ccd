export type { Game } from './game-catalogue';
export { ProblemFilter } from './problem';
export { ScoresModule } from './scores.module';
