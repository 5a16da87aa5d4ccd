// A page is asked of the network first, so that the cache never hides a sign-on redirect.
// Angular's worker falls back on its cache only when the network fails. A proxy that answers for a
// stopped server must count as that too.
const fetchFromNetwork = self.fetch;
self.fetch = async (...request) => {
  const response = await fetchFromNetwork(...request);
  const isOwnProblem = response.headers.get('Content-Type')?.includes('problem+json');
  const isPageOrManifest = request[0].mode === 'navigate' || response.url.includes('/ngsw.json');
  if (response.status >= 500 && isPageOrManifest && !isOwnProblem) throw new TypeError('No server');
  return response;
};
importScripts('ngsw-worker.js');
