import { HAS_POSTGRES } from './postgres';

/** Runs after the last test, where the message will be seen. */
export default function reportPostgres(): void {
  if (HAS_POSTGRES) return;
  if (process.env['REQUIRE_POSTGRES'])
    throw new Error('PostgreSQL is required, and not installed.');
  console.warn(
    '\nThe PostgreSQL half of the tests was LEFT OUT, because initdb is not on the PATH. ' +
      'Install PostgreSQL to run it.',
  );
}
