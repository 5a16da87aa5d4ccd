export {
  ApiClient,
  isOwnProblem,
  statusOfFailure,
  type ApiRequest,
  type Query,
} from './api-client';
export { readPages } from './read-pages';
export { BoardChanges, POSTED_ENTRIES, injectRefreshes } from './refreshes';
export { ServerClock } from './server-clock';
export { injectSignInAction } from './sign-in-action';
export { injectSignedInSlot } from './signed-in';
