export { judgeWith } from './verifying/judge';
export type { Game } from './game-catalogue';
export { HttpProblem, ProblemFilter } from './http/problem';
export { ScoresModule } from './scores.module';
