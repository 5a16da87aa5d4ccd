export { injectChallengeFinder, injectStreak, injectTimeLeft, injectToday } from './challenges';
export { injectRound, type RoundChallenge } from './round';
