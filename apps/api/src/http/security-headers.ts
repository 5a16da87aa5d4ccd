import type { RequestHandler } from 'express';
import helmet from 'helmet';
import { isHashed } from './portal-files';

const SELF = "'self'";

/** The build's scripts and styles are never documents, and every byte of a first visit counts. */
export function securityHeaders(frameAncestors: readonly string[]): RequestHandler {
  const setAll = allHeaders(frameAncestors);
  const setForAsset = helmet.xContentTypeOptions();
  return (request, response, next) => {
    (isHashed(request.path) ? setForAsset : setAll)(request, response, next);
  };
}

function allHeaders(frameAncestors: readonly string[]): RequestHandler {
  return helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: [SELF],
        scriptSrc: [SELF],
        // Angular adds each component's styles as an element. A nonce would change the index page
        // on every request, and the service worker checks its hash.
        styleSrc: [SELF, "'unsafe-inline'"],
        imgSrc: [SELF, 'data:'],
        objectSrc: ["'none'"],
        baseUri: [SELF],
        formAction: [SELF],
        frameAncestors,
      },
    },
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
