export { STORES } from '../postgres';
export { ADMIN_TOKEN } from '../site/breakroom';
export { apiClient, knownSubmission, problem, type ApiClient } from './client';
export { checkedRun } from './checked-run';
export { Mix } from './mix';
export { NOW, TODAY, change, dailyRun, findPlayers, postAs, read } from './office';
export { newFolder, newPlace, savedScoresIn, scoreFileIn, type Place } from './places';
