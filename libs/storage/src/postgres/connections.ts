import { Pool, types, type PoolClient, type PoolConfig } from 'pg';
import { codeOf, messageOf } from '../errors';

const CONNECT_TIMEOUT_MS = 3000;
const MAX_CONNECTIONS = 10;
/** The SQLSTATE with which `pg_hba.conf` refuses a connection, as `hostnossl` does one with TLS. */
const NOT_AUTHORISED = '28000';

/** Unless the URL says how, each connection has TLS wherever the server offers it, as psql's does. */
export class Connections {
  private readonly preferred: Pool;
  private readonly plain: Pool | undefined;

  constructor(url: string) {
    const isChosen = /[?&]ssl\w*=/.test(url) || !!process.env.PGSSLMODE;
    this.preferred = newPool(url, isChosen ? {} : { ssl: { rejectUnauthorized: false } });
    this.plain = isChosen ? undefined : newPool(url);
  }

  async take(): Promise<PoolClient> {
    const { plain, preferred } = this;
    if (plain && (plain.idleCount > 0 || plain.totalCount >= MAX_CONNECTIONS))
      return plain.connect();
    try {
      return await preferred.connect();
    } catch (error) {
      const isTlsRefused =
        messageOf(error).includes('does not support SSL') || codeOf(error) === NOT_AUTHORISED;
      if (plain && isTlsRefused) return plain.connect();
      throw error;
    }
  }

  async close(): Promise<void> {
    await Promise.all([this.preferred.end(), this.plain?.end()]);
  }
}

function newPool(url: string, settings: PoolConfig = {}): Pool {
  const pool = new Pool({
    connectionString: url,
    application_name: 'breakroom',
    max: MAX_CONNECTIONS,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    keepAlive: true,
    // Statements that are sent together then share one round trip.
    pipeline: true,
    // The driver would give a score or a count as text. Each is a safe integer.
    types: {
      getTypeParser: (id) =>
        id === types.builtins.INT8 ? Number : (types.getTypeParser(id) as unknown),
    },
    ...settings,
  });
  // A lost connection also fails its query, and without a listener would end the process.
  const ignore = (): void => undefined;
  return pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
}
