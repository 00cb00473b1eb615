import { randomUUID } from 'node:crypto';
import pg from 'pg';
import { inject } from 'vitest';
import { postgresFolders } from '../cluster/binaries';
import { Cluster } from '../cluster/cluster';
import { howToGetPostgres } from '../cluster/install';
import { migrate } from '../migrate';
import { lacking } from './context';

export function needPostgres(): void {
  if (postgresFolders().length === 0) lacking(howToGetPostgres());
}

let shared: Promise<Cluster> | undefined;
const created: string[] = [];

async function asAdmin<Result>(work: (admin: pg.Client, cluster: Cluster) => Promise<Result>): Promise<Result> {
  needPostgres();
  shared ??= Cluster.join(inject('runFolder'));
  const cluster = await shared;
  const admin = new pg.Client(cluster.url('postgres'));
  await admin.connect();
  return work(admin, cluster).finally(() => admin.end());
}

const createDatabase = (migrated: boolean) =>
  asAdmin(async (admin, cluster) => {
    // A template cannot be copied while another test file is still migrating it.
    await admin.query('SELECT pg_advisory_lock(2, 0)');
    if ((await admin.query("SELECT FROM pg_database WHERE datname = 'migrated'")).rowCount === 0) {
      const pool = new pg.Pool({ connectionString: cluster.url() });
      await migrate(pool).finally(() => pool.end());
      await admin.query('CREATE DATABASE migrated TEMPLATE edicycle');
    }
    await admin.query('SELECT pg_advisory_unlock(2, 0)');
    const name = `test_${randomUUID().replaceAll('-', '')}`;
    await admin.query(`CREATE DATABASE ${name} TEMPLATE ${migrated ? 'migrated' : 'template0'}`);
    created.push(name);
    return cluster.url(name);
  });

/** Leaves those that are still in use to the end of the run. */
export async function dropDatabases(): Promise<void> {
  if (created.length === 0) return;
  await asAdmin(async (admin) => {
    const { rows } = await admin.query(
      'SELECT unnest($1::name[]) AS name EXCEPT SELECT datname FROM pg_stat_activity',
      [created.splice(0)],
    );
    for (const { name } of rows) await admin.query(`DROP DATABASE IF EXISTS ${name} WITH (FORCE)`);
  });
}

/** The URL of a fresh, migrated database, which lasts until the file's last test has ended. */
export const testDatabase = () => createDatabase(true);

export const emptyDatabase = () => createDatabase(false);
