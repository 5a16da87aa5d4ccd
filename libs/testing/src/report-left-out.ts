import { HAS_POSTGRES } from './postgres';
import { HAS_OAUTH2_PROXY } from './site/oauth2-proxy';

const NEEDS = [
  { isMet: HAS_POSTGRES, variable: 'REQUIRE_POSTGRES', programs: "PostgreSQL's initdb" },
  { isMet: HAS_OAUTH2_PROXY, variable: 'REQUIRE_OAUTH2_PROXY', programs: 'oauth2-proxy and nginx' },
];

/** Runs after the last test, where the message will be seen. */
export default function reportLeftOut(): void {
  for (const { variable, programs } of NEEDS.filter(({ isMet }) => !isMet)) {
    if (process.env[variable]) throw new Error(`${variable} needs ${programs} on the PATH.`);
    console.warn(`\nThe tests that need ${programs} on the PATH were LEFT OUT.`);
  }
}
