import type pg from 'pg';

const LEAST_GROWTH_BYTES = 2 * 2 ** 20;
const LEAST_GROWTH_SHARE = 0.02;

/**
 * Each event leaves a dead snapshot behind, and autovacuum looks but once a minute: a bulk load would make the table
 * four times its size. Gives a step that frees their room whenever the table has grown. It leaves the indexes, which
 * are the dear part, to autovacuum.
 */
export function spaceReclaimer(pool: pg.Pool): () => Promise<void> {
  let smallest = Number.POSITIVE_INFINITY;
  return async () => {
    const { rows } = await pool.query<{ bytes: string }>("select pg_table_size('cycle') as bytes");
    const bytes = Number(rows[0]?.bytes);
    smallest = Math.min(smallest, bytes);
    if (bytes - smallest < Math.max(LEAST_GROWTH_BYTES, smallest * LEAST_GROWTH_SHARE)) return;
    await pool.query('vacuum (index_cleanup off, truncate off, skip_locked) cycle');
    smallest = bytes;
  };
}
