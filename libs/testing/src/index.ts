export { progressAboutToUse } from './about-to-use';
export { addingRules } from './adding-game';
export { paddedRun, playBricks } from './brick-bot';
export {
  BROWSER_SAVES_1,
  RELEASE_1_SAVES,
  RELEASE_2_SAVES,
  RELEASE_2_STAGE_LINK,
  keptTexts,
  AUTO_POST_ON,
  RIVALS_SEEN,
  SOUND_ON,
  savedRunText,
} from './browser-saves';
export { playJourney, sensibleCard, sensiblePick, type JourneyPlayer } from './journey-bot';
export { play2048, stateAfter } from './play-2048';
export { PROPERTY_RUNS, seeds } from './properties';
export {
  GAUNTLET_RUNS,
  RANDOM_VECTORS,
  RUNS_2048,
  SIZE_RUNS_2048,
  numberedSeed,
  rowsOf,
} from './vectors';
export { rules2048, rules3x3, rules5x5 } from '@breakroom/2048/rules';
export { NEW_PROGRESS } from '@breakroom/finger-wag/rules';
export { SKILLS, playRush, type Skill } from './rush-bot';
export { playTicks } from './rush-hand';
export { pitchClassesOf } from './pitch-classes';
export { BRICK_INPUTS, MODES } from './modes';
