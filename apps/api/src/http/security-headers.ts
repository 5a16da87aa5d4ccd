import { API_PATH } from '@breakroom/contract';
import type { RequestHandler } from 'express';
import helmet from 'helmet';
import { hash } from 'node:crypto';
import { isHashed } from './portal-files';

const SELF = "'self'";
const NONE = "'none'";

/** Pages get the whole set. Scripts and data get what applies to them, as every byte counts. */
export function securityHeaders(
  frameAncestors: readonly string[],
  basePath: string,
  inlineScript: string,
): RequestHandler {
  const apiPath = `${basePath}${API_PATH}/`;
  const forPage = pageHeaders(frameAncestors, inlineScript);
  const noSniffing = helmet.xContentTypeOptions();
  const allowNothing = helmet.contentSecurityPolicy({
    useDefaults: false,
    directives: { defaultSrc: [NONE], frameAncestors: [NONE] },
  });
  return (request, response, next) => {
    const { path } = request;
    if (isHashed(path)) {
      noSniffing(request, response, next);
    } else if (path.startsWith(apiPath)) {
      noSniffing(request, response, () => {
        allowNothing(request, response, next);
      });
    } else {
      forPage(request, response, next);
    }
  };
}

function pageHeaders(frameAncestors: readonly string[], inlineScript: string): RequestHandler {
  return helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: [SELF],
        scriptSrc: [SELF, `'sha256-${hash('sha256', inlineScript, 'base64')}'`],
        // Angular adds each component's styles as an element. A nonce would change the index page
        // on every request, and the service worker checks its hash.
        styleSrc: [SELF, "'unsafe-inline'"],
        imgSrc: [SELF, 'data:'],
        objectSrc: [NONE],
        baseUri: [SELF],
        formAction: [SELF],
        frameAncestors,
      },
    },
    // Azure App Service's sign-in refuses a post that does not say which page it is from.
    referrerPolicy: { policy: 'same-origin' },
    // This older header cannot list origins.
    xFrameOptions: frameAncestors.join() === SELF,
    // These belong to whoever ends TLS. On plain http a browser ignores or warns about them.
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
    // A portal that isolates itself may still frame this one.
    crossOriginResourcePolicy: false,
  });
}
