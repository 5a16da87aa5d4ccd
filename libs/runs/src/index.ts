export { injectGameSummary, type GameSummary } from './game-summary';
export { injectRunSession, type RunSession, type RunUpdate } from './run-session';
export { newSeed } from './new-seed';
