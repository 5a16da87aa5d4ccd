// Loaded into the server with --import. Its clock stands at the time that CLOCK_FILE holds.
import { readFileSync } from 'node:fs';

const RealDate = Date;
const now = () => RealDate.parse(readFileSync(process.env.CLOCK_FILE, 'utf8'));

globalThis.Date = new Proxy(RealDate, {
  construct: (_, given) => (given.length > 0 ? new RealDate(...given) : new RealDate(now())),
  get: (_, key) => (key === 'now' ? now : RealDate[key]),
});
