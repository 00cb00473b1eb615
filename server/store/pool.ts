import pg from 'pg';
import { socketsTo } from './sockets';

/** Whatever the server's default, a commit is answered only once it is on the disk. A stricter default is kept. */
export const DURABLE = `select set_config('synchronous_commit',
  coalesce(nullif(current_setting('synchronous_commit'), 'off'), 'on'), false)`;

/** By default the server would keep the locks of a machine that has vanished for over two hours. */
export const KEEPALIVE = 'set tcp_keepalives_idle = 10; set tcp_keepalives_interval = 5; set tcp_keepalives_count = 3';

/** Every connection that writes shares this lock, and an upgrade needs it alone. No release may change it. */
export const IN_USE_LOCK = `${0x75736564}, 0`;

// Every statement here looks up a few rows by key. Tables start empty, so a cached plan would otherwise go on
// scanning them as they grow; and planning anew costs more than running a single event's statement.
const SESSION = `
  set enable_seqscan = off; set enable_hashjoin = off; set enable_mergejoin = off; set jit = off;
  set plan_cache_mode = force_generic_plan; set lock_timeout = '60s'; set idle_in_transaction_session_timeout = '120s';
  ${DURABLE}; ${KEEPALIVE}; select pg_advisory_lock_shared(${IN_USE_LOCK})`;

/** The write path's connections. They are pipelined: statements sent together cost one round trip. */
export function createPool(connectionString: string): pg.Pool {
  const pool = new pg.Pool({
    connectionString,
    stream: socketsTo(connectionString).open,
    pipeline: true,
    max: 10,
    idleTimeoutMillis: 0,
    connectionTimeoutMillis: 30_000,
    onConnect: async (client) => {
      // A lost connection fails the statements on it, which is where it is handled.
      client.on('error', () => {});
      await client.query(SESSION);
    },
  });
  return pool.on('error', () => {});
}
