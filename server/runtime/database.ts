import pg from 'pg';
import { DURABLE, KEEPALIVE } from '../store/pool';
import { socketsTo } from '../store/sockets';
import type { Logger } from './logger';

/** An address as it may be shown: without its password or options. */
export function withoutSecrets(url: string): string {
  if (!URL.canParse(url)) return 'an address that is not a URL';
  const { protocol, host, pathname } = new URL(url);
  return `${protocol}//${host}${pathname}`;
}

/** A connection that drops emits an error, which would end the process if nothing listened. Its query fails anyway. */
export function surviveDrops(pool: pg.Pool, logger: Logger): pg.Pool {
  return pool
    .on('connect', (client) => client.on('error', () => {}))
    .on('error', (error) => logger.debug({ err: error }, 'An idle database connection dropped.'));
}

// Prisma's adapter takes every time for UTC, whatever the offset beside it.
const SESSION = `set timezone = 'UTC'; set datestyle = 'ISO'; ${DURABLE}; ${KEEPALIVE}`;

/** Ordinary connections, which take one statement at a time. */
export function openPool(connectionString: string, options: pg.PoolConfig = {}): pg.Pool {
  return new pg.Pool({
    connectionString,
    stream: socketsTo(connectionString).open,
    connectionTimeoutMillis: 15_000,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
    onConnect: async (client) => {
      // A lost connection fails the statement on it.
      client.on('error', () => {});
      await client.query(SESSION);
    },
    ...options,
  });
}

export async function checkReachable(pool: pg.Pool, url: string): Promise<void> {
  const { rows } = await pool.query<{ server_encoding: string }>('SHOW server_encoding').catch((cause) => {
    throw new Error(`Cannot reach PostgreSQL at ${withoutSecrets(url)}: ${cause.message || cause.code}`, { cause });
  });
  const encoding = rows[0]?.server_encoding;
  if (encoding !== 'UTF8') throw new Error(`The database at ${withoutSecrets(url)} must use UTF8, not ${encoding}.`);
}

/** For an ordinary pool. A failure closes the connection, which rolls back and gives up its locks and cursors. */
export async function withClient<Result>(
  pool: pg.Pool,
  work: (client: pg.PoolClient) => Promise<Result>,
): Promise<Result> {
  const client = await pool.connect();
  try {
    const result = await work(client);
    client.release();
    return result;
  } catch (error) {
    client.release(true);
    throw error;
  }
}

const NAMESPACE = 0x61726368;
const DUTIES = { archive: 1, seal: 2, 'our side': 3, removal: 56 };

/** Takes turns with other processes. A lock that is lost with its connection costs repeated work, and nothing else. */
export function inTurn<Result>(pool: pg.Pool, duty: keyof typeof DUTIES, work: () => Promise<Result>): Promise<Result> {
  return withClient(pool, async (client) => {
    await client.query('select pg_advisory_lock($1, $2)', [NAMESPACE, DUTIES[duty]]);
    const result = await work();
    await client.query('select pg_advisory_unlock($1, $2)', [NAMESPACE, DUTIES[duty]]);
    return result;
  });
}
