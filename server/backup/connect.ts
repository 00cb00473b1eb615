import type pg from 'pg';
import { Cluster } from '../runtime/cluster/cluster';
import { checkReachable, openPool } from '../runtime/database';

export interface Installation {
  dataDir: string;
  /** Without one, the data folder's own cluster. */
  databaseUrl?: string;
}

/** The database as it stands: unlike the services, this takes any release's, and reads no settings. */
export async function withDatabase<Result>(
  { dataDir, databaseUrl }: Installation,
  work: (pool: pg.Pool, url: string) => Promise<Result>,
): Promise<Result> {
  const cluster = databaseUrl ? undefined : await Cluster.join(dataDir);
  const url = cluster?.url() ?? databaseUrl ?? '';
  const pool = openPool(url).on('error', () => {});
  try {
    await checkReachable(pool, url);
    return await work(pool, url);
  } finally {
    await pool.end();
    await cluster?.leave();
  }
}

export async function hasTables(pool: pg.Pool): Promise<boolean> {
  return (await pool.query('select from pg_tables where schemaname = current_schema() limit 1')).rowCount === 1;
}
