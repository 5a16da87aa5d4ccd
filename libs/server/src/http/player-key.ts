// A browser sends its key in a header. Safari empties LocalStorage after a week without a visit, but
// spares a server's HttpOnly cookie, so the key is kept in one too.
import { KEY_HEADER, NO_KEY, readKey } from '@breakroom/contract';
import { digest } from '@breakroom/storage';
import type { Request, Response } from 'express';

const COOKIE = 'breakroom_key';
const COOKIE_PATTERN = new RegExp(`(?:^|;) *${COOKIE}=(\\w+)`);
/** The longest that browsers keep one. Each visit renews it. */
const COOKIE_LIFE_MS = 400 * 86_400_000;

export interface SentKey {
  /** Undefined if what was sent is malformed. */
  readonly text: string | undefined;
  readonly isFromCookie: boolean;
}

export function sentKey(request: Request): SentKey | undefined {
  const header = request.get(KEY_HEADER);
  const sent = header ?? COOKIE_PATTERN.exec(request.get('Cookie') ?? '')?.[1];
  if (!sent || sent === NO_KEY) return undefined;
  return { text: readKey(sent), isFromCookie: header === undefined };
}

/** A key has 100 random bits, so a plain hash is enough. */
export function keyDigest(key: string): string {
  return digest(`key ${key}`);
}

/** With no key, it clears the cookie. */
export function setKeyCookie(response: Response, path: string, key?: string): void {
  const options = { path, httpOnly: true, sameSite: 'lax', secure: response.req.secure } as const;
  if (key) response.cookie(COOKIE, key, { ...options, maxAge: COOKIE_LIFE_MS });
  else response.clearCookie(COOKIE, options);
}
