export { injectChallengeFinder, injectStreak, injectTimeLeft, injectToday } from './challenges';
