import type { Request } from 'express';

/** A browser says so in `Sec-Fetch-Site`, or over plain http in `Origin`. A program sends neither. */
export function isFromAnotherOrigin(request: Request): boolean {
  const [site, origin] = [request.get('Sec-Fetch-Site'), request.get('Origin')];
  if (site !== undefined) return site !== 'same-origin' && site !== 'none';
  return origin !== undefined && (!URL.canParse(origin) || new URL(origin).host !== request.host);
}
