export { STORES } from '../postgres';
export { ADMIN_TOKEN } from '../site/breakroom';
export { apiClient, knownSubmission, problem, type ApiClient } from './client';
export { checkedRun } from './checked-run';
export { Mix } from './mix';
export {
  DAILY_SEED,
  NOW,
  TODAY,
  change,
  dailyRun,
  findPlayers,
  giveSeed,
  postAs,
  read,
} from './office';
export { newFolder, newPlace, savedScoresIn, scoreFileIn, type Place } from './places';
