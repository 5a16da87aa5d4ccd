export type { Game } from './game-catalogue';
export { HttpProblem, ProblemFilter } from './problem';
export { ScoresModule } from './scores.module';
