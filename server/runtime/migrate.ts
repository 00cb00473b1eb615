import { createHash, randomUUID } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type pg from 'pg';
import { version } from '../../package.json';
import { IN_USE_LOCK } from '../store/pool';
import { withClient } from './database';
import { packageRoot } from './paths';
import { demandNotNewer, isLaterSeries, releaseOfData } from './release';

interface Migration {
  name: string;
  sql: string;
}

// Prisma's own ledger and lock, so that `prisma migrate` agrees with us. Its engine is a download that we do without.
const PRISMA_LOCK = 72707369;
const CREATE_LEDGER = `
  CREATE TABLE IF NOT EXISTS _prisma_migrations (
    id varchar(36) PRIMARY KEY,
    checksum varchar(64) NOT NULL,
    finished_at timestamptz,
    migration_name varchar(255) NOT NULL,
    logs text,
    rolled_back_at timestamptz,
    started_at timestamptz NOT NULL DEFAULT now(),
    applied_steps_count integer NOT NULL DEFAULT 0
  )`;

function bundledMigrations(): Migration[] {
  const folder = join(packageRoot, 'prisma', 'migrations');
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => ({ name, sql: readFileSync(join(folder, name, 'migration.sql'), 'utf8') }))
    .sort((a, b) => (a.name < b.name ? -1 : 1));
}

const checksumOf = ({ sql }: Migration) => createHash('sha256').update(sql.replaceAll('\r\n', '\n')).digest('hex');

type Applied = { name: string; checksum: string };

export async function appliedMigrations(client: pg.ClientBase | pg.Pool): Promise<Applied[]> {
  const { rows } = await client.query<Applied>(
    'SELECT migration_name AS name, checksum FROM _prisma_migrations WHERE finished_at IS NOT NULL ORDER BY 1',
  );
  return rows;
}

/** Refuses data that this release's migrations do not lead from. */
export function demandKnown(applied: Applied[], what: 'database' | 'backup', migrations = bundledMigrations()): void {
  for (const { name, checksum } of applied) {
    const known = migrations.find((migration) => migration.name === name);
    if (!known) throw new Error(`This ${what} comes from a newer release (migration ${name}). Upgrade edicycle.`);
    if (checksumOf(known) !== checksum) {
      throw new Error(`This ${what} was made with another text of migration ${name}. Use the build that made it.`);
    }
  }
}

/** A file that marks a data folder until its restore has ended. */
export const RESTORING = 'restoring';

export function demandWhole(dataDir: string): void {
  if (!existsSync(join(dataDir, RESTORING))) return;
  throw new Error(`A restore into ${dataDir} is under way, or was cut short. If so, restore again into a new folder.`);
}

async function demandUnused(client: pg.ClientBase, release: string): Promise<void> {
  if ((await client.query(`SELECT WHERE pg_try_advisory_xact_lock(${IN_USE_LOCK})`)).rowCount) return;
  throw new Error(
    `An older release is still using this database, so it was not upgraded to ${release}. Stop all its servers and commands, and start again.`,
  );
}

interface MigrateOptions {
  /** Without it, only an empty database is changed, and an older one is refused. */
  upgrade?: boolean;
  release?: string;
  migrations?: Migration[];
}

/** Brings the database to this release, wholly or not at all. */
export async function migrate(
  pool: pg.Pool,
  { upgrade = false, release = version, migrations = bundledMigrations() }: MigrateOptions = {},
): Promise<void> {
  await withClient(pool, async (client) => {
    await client.query(`BEGIN; SELECT pg_advisory_xact_lock(${PRISMA_LOCK}); ${CREATE_LEDGER}`);
    const [applied, served] = [await appliedMigrations(client), await releaseOfData(client)];
    demandNotNewer(served, release, 'database');
    demandKnown(applied, 'database', migrations);
    const pending = migrations.filter((migration) => !applied.some(({ name }) => name === migration.name));
    const isNew = applied.length === 0;
    if (!isNew && (pending.length > 0 || (served && isLaterSeries(release, served)))) {
      if (!upgrade) {
        throw new Error(
          `This database comes from an older release, and was left as it is. Use that release's command, or upgrade to ${release}: back up, stop its servers, and start \`edicycle serve\`.`,
        );
      }
      await demandUnused(client, release);
    }
    for (const migration of pending) {
      await client.query(migration.sql).catch((cause) => {
        throw new Error(`Migration ${migration.name} failed, and nothing was changed: ${cause.message}`, { cause });
      });
      await client.query(
        `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
         VALUES ($1, $2, $3, clock_timestamp(), 1)`,
        [randomUUID(), checksumOf(migration), migration.name],
      );
    }
    if (isNew || upgrade) await client.query('INSERT INTO release VALUES ($1) ON CONFLICT DO NOTHING', [release]);
    await client.query('COMMIT');
  });
}
