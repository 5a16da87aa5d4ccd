// Angular's worker, with a fetch that suits a company's proxy.
const fetchFromNetwork = self.fetch;
const TIMEOUT_MS = 15000;

self.fetch = (request, ...rest) => {
  const { pathname } = new URL(request.url ?? request);
  if (request.mode === 'navigate' || pathname.endsWith('/ngsw.json')) return fetchOrFail(request);
  return pathname.endsWith('/index.html')
    ? fetchUnchangedPage()
    : fetchFromNetwork(request, ...rest);
};

// A page is asked of the network first, so that the cache never hides a sign-on redirect.
// Angular's worker falls back on its cache only when the network fails. A proxy that answers for a
// stopped server, or never answers, must count as that too.
async function fetchOrFail(request) {
  const silence = new Promise((resolve) => setTimeout(resolve, TIMEOUT_MS));
  const response = await Promise.race([fetchFromNetwork(request), silence]);
  const isOwnProblem = response?.headers.get('Content-Type')?.includes('problem+json');
  if (!response || (response.status >= 500 && !isOwnProblem)) throw new TypeError('No server');
  return response;
}

// The worker keeps the page only if its hash is right, and a proxy may add a banner to HTML.
async function fetchUnchangedPage() {
  const response = await fetchFromNetwork('offline-page.txt', { cache: 'no-cache' });
  const headers = new Headers(response.headers);
  headers.set('Content-Type', 'text/html; charset=utf-8');
  return new Response(response.body, { status: response.status, headers });
}

importScripts('ngsw-worker.js');
