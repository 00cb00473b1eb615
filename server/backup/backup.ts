import { chmod, mkdir, writeFile } from 'node:fs/promises';
import { join, resolve, sep } from 'node:path';
import pMap from 'p-map';
import type pg from 'pg';
import { version } from '../../package.json';
import { AT_ONCE } from '../archive/vaults/vault';
import { inTurn, withClient } from '../runtime/database';
import { createOnce } from '../runtime/files';
import { appliedMigrations, demandKnown, demandWhole } from '../runtime/migrate';
import { demandDataFolder } from '../runtime/paths';
import { demandNotNewer, releaseOfData } from '../runtime/release';
import { COMMAND_LINE_ACTOR } from '../store/types';
import { hasTables, type Installation, withDatabase } from './connect';
import {
  contentsOf,
  copyPrivately,
  DUMP,
  demandEmpty,
  digestOfFile,
  FORMAT,
  filesAt,
  flush,
  flushFolders,
  MANIFEST,
  type Manifest,
  SUMS,
} from './folder';
import { programFor, runProgram, serverMajor } from './programs';

const SEALS = 'archive/seals';
/** The job queue is rebuilt from the cycles, and the rest describes processes and sessions of the moment. */
export const LEFT_OUT = [
  '--exclude-schema=bullmq',
  ...['peer', 'worker', 'heartbeat', 'session', 'sign_in_count'].map((table) => `--exclude-table-data=${table}`),
];

/** Dumps one instant, and gives the seals of that instant: a later one would name rows that the dump lacks. */
async function dump(pool: pg.Pool, dataDir: string, run: (snapshot: string) => Promise<void>): Promise<Set<string>> {
  return withClient(pool, async (client) => {
    const [snapshot, seals] = await inTurn(pool, 'seal', async () => {
      await client.query('begin isolation level repeatable read; set local idle_in_transaction_session_timeout = 0');
      const { rows } = await client.query('select pg_export_snapshot() as id');
      return [rows[0].id as string, await contentsOf(join(dataDir, SEALS))] as const;
    });
    await run(snapshot);
    await client.query('commit');
    return new Set(seals.map((name) => `${SEALS}/${name}`));
  });
}

async function write(pool: pg.Pool, url: string, dataDir: string, out: string, signal?: AbortSignal) {
  const migrations = await appliedMigrations(pool);
  // The data's and not this program's, so that a backup made just before an upgrade is a way back.
  const release = (await releaseOfData(pool)) ?? version;
  demandNotNewer(release, version, 'database');
  demandKnown(migrations, 'database');
  const postgres = await serverMajor(pool);
  const program = programFor('pg_dump', postgres);
  await mkdir(out, { recursive: true, mode: 0o700 });
  await chmod(out, 0o700);
  const file = join(out, DUMP);
  await writeFile(file, '', { mode: 0o600, flag: 'wx' });
  const entry = "insert into audit (actor_id, action, kind, subject) values ($1, 'back up', 'archive', $2)";
  await pool.query(entry, [COMMAND_LINE_ACTOR, out]);

  const takenAt = new Date().toISOString();
  const seals = await dump(pool, dataDir, (snapshot) =>
    runProgram(program, url, ['--format=custom', `--snapshot=${snapshot}`, `--file=${file}`, ...LEFT_OUT], signal),
  );
  // An object is in its vault before the database names it, so a copy made after the dump lacks none.
  const names: string[] = [];
  for (const part of ['edicycle.yaml', 'processes', 'archive']) {
    for await (const name of filesAt(dataDir, part)) if (!name.startsWith(SEALS) || seals.has(name)) names.push(name);
  }
  await pMap(names, (name) => copyPrivately(dataDir, out, name), { ...AT_ONCE, signal });
  await demandArchive(pool, new Set(names), takenAt, dataDir);

  const line = async (name: string) => `${await digestOfFile(join(out, name))}  ${name}\n`;
  await writeFile(join(out, SUMS), await pMap([DUMP, ...names], line, AT_ONCE), { mode: 0o600, flush: true });
  await flushFolders(out, names);
  const buckets = (await pool.query('select vault from archive_bucket')).rows.map(({ vault }) => vault);
  const sums = await digestOfFile(join(out, SUMS));
  const manifest: Manifest = { format: FORMAT, release, takenAt, postgres, migrations, buckets, sums };
  createOnce(join(out, MANIFEST), () => `${JSON.stringify(manifest, null, 2)}\n`);
  await flush(out);
  return { takenAt, files: names.length + 1, buckets };
}

/** With DATABASE_URL, a wrong `--data` would otherwise give a backup without the archive. */
async function demandArchive(pool: pg.Pool, copied: Set<string>, before: string, dataDir: string): Promise<void> {
  const some = "select name from archive_object where vault = 'folder' and archived_at < $1 limit 100";
  const { rows } = await pool.query<{ name: string }>(some, [before]);
  if (rows.length === 0 || rows.some(({ name }) => copied.has(`archive/${name}`))) return;
  throw new Error(`The archive of this database is not in ${dataDir}. Name the worker's data folder with --data.`);
}

/** Writes a backup to a new or empty folder, while servers go on. */
export async function backUp(installation: Installation, folder: string, signal?: AbortSignal) {
  const { dataDir, databaseUrl } = installation;
  const out = resolve(folder);
  demandDataFolder(dataDir, databaseUrl);
  if (['archive', 'processes', 'postgres'].some((part) => `${out}${sep}`.startsWith(join(dataDir, part, sep)))) {
    throw new Error(`${out} is inside what it would copy. Name a folder elsewhere.`);
  }
  demandWhole(dataDir);
  await demandEmpty(out);
  return withDatabase(installation, async (pool, url) => {
    if (!(await hasTables(pool))) throw new Error('The database is empty: there is nothing to back up.');
    return inTurn(pool, 'removal', () => write(pool, url, dataDir, out, signal));
  });
}
