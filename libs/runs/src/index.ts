export { injectGameSummary, injectLastUnderWay, type GameSummary } from './game-summary';
export { injectRunSession, type PlayedRun, type RunSession, type RunUpdate } from './run-session';
export { newSeed } from './new-seed';
export { ARCADE_GAMES, type ArcadeGame } from './arcade-games';
export { DAILY_CHALLENGE, injectDailyRuns, injectIsOpenChallenge } from './daily-challenge';
export { Presenter, type EventHandlers } from './presenter';
