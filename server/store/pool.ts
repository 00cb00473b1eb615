import pg from 'pg';

// Every statement here looks up a few rows by key. Tables start empty, so a cached plan would otherwise go on
// scanning them as they grow; and planning anew costs more than running a single event's statement.
const SESSION = `
  set enable_seqscan = off; set enable_hashjoin = off; set enable_mergejoin = off; set jit = off;
  set plan_cache_mode = force_generic_plan; set lock_timeout = '60s'; set idle_in_transaction_session_timeout = '120s'`;

/** The write path's connections. They are pipelined: statements sent together cost one round trip. */
export function createPool(connectionString: string): pg.Pool {
  const pool = new pg.Pool({
    connectionString,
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
