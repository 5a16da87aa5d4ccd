/** How long a page waits for an ordinary request. */
export const REQUEST_TIMEOUT_MS = 15_000;
/** Code is larger than an answer, and may come over a slow link. */
const CODE_TIMEOUT_MS = 60_000;

/** A dynamic import has no time limit of its own, so one that stalls would never fail. */
export function inTime<Code>(loading: Promise<Code>): Promise<Code> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(reject, CODE_TIMEOUT_MS, new Error('The code did not arrive.'));
    void loading.then(resolve, reject).finally(() => {
      clearTimeout(timer);
    });
  });
}
