export { injectGameSummary, injectLastUnderWay, type GameSummary } from './game-summary';
export { injectRunSession, type PlayedRun, type RunSession, type RunUpdate } from './run-session';
export { newSeed } from './new-seed';
export { ARCADE_GAMES, type ArcadeGame } from './arcade-games';
export { SET_GAME, type SetGame, type TryHost } from './set-game';
export { injectRunSlot, trySlotName, type SavedRun } from './formats';
export { Presenter, type EventHandlers } from './presenter';
