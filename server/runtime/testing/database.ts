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

async function createDatabase(migrated: boolean): Promise<string> {
  needPostgres();
  shared ??= Cluster.join(inject('runFolder'));
  const cluster = await shared;
  const admin = new pg.Client(cluster.url('postgres'));
  await admin.connect();
  try {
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
    return cluster.url(name);
  } finally {
    await admin.end();
  }
}

/** The URL of a fresh, migrated database, which lasts until the run ends. */
export const testDatabase = () => createDatabase(true);

export const emptyDatabase = () => createDatabase(false);
