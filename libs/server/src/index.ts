export { runCheckerFor } from './verifying/check-run';
export type { Game } from './games/game-catalogue';
export { HttpProblem, ProblemFilter } from './http/problem';
export { ServerModule } from './server.module';
