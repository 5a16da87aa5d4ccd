export { runCheckerFor } from './verifying/check-run';
export type { Game } from './games/game-catalogue';
export { HttpProblem, ProblemFilter } from './http/problem';
export type { ServerOptions } from './options';
export { ServerModule } from './server.module';
export { ChatOutbox } from './chat/chat-outbox';
