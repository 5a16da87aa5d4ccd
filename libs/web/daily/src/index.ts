export { injectRound, type RoundChallenge } from './round';
export { injectStreak } from './streak';
export { injectTimeLeft } from './time-left';
