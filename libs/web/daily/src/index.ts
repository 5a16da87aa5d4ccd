export { injectChallenges, injectStreak, injectTimeLeft, injectToday } from './challenges';
