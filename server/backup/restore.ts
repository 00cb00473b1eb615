import { hash } from 'node:crypto';
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import pMap from 'p-map';
import type pg from 'pg';
import { version } from '../../package.json';
import { AT_ONCE } from '../archive/vaults/vault';
import { withoutSecrets } from '../runtime/database';
import { demandKnown, migrate, RESTORING } from '../runtime/migrate';
import { demandNotNewer } from '../runtime/release';
import { advanceOutbox } from '../store/positions';
import { COMMAND_LINE_ACTOR } from '../store/types';
import { hasTables, type Installation, withDatabase } from './connect';
import {
  contentsOf,
  copyPrivately,
  DUMP,
  demandEmpty,
  digestOfFile,
  flushFolders,
  type Manifest,
  readManifest,
  SUMS,
} from './folder';
import { programFor, runProgram, serverMajor } from './programs';

interface RestoreOptions {
  /** The old installation was stopped before the backup and has not run since, so that no number was used after it. */
  moved?: boolean;
  signal?: AbortSignal;
}

const LEAST_SKIP = 10_000;
/** The feed skips this many positions for each control number: a busy server commits thousands of times a second. */
const POSITIONS_A_NUMBER = 10_000;
const SKIP_POSITIONS = `insert into outbox (position, recorded_at, types, cycle_ids, seqs, notices, counts)
  select coalesce(max(position), 0) + $1, now(), '{}', '{}', '{}', '[]', '[]' from outbox`;
const SKIP_IDS = "select setval(name, nextval(name) + $1) from pg_get_serial_sequence('outbox', 'id') as name";
const WAITING = `select (select count(*)::int from delivery where status = 'pending') as deliveries,
  (select count(*)::int from cycle where due_at <= now()) as deadlines`;

/** Gives the names of the backup's files, once each is known to be as it was written. */
async function checkedFiles(folder: string, manifest: Manifest): Promise<string[]> {
  const damaged = (name: string) => new Error(`The backup is damaged: ${join(folder, name)} is missing or altered.`);
  const sums = await readFile(join(folder, SUMS), 'utf8').catch(() => '');
  if (hash('sha256', sums) !== manifest.sums) throw damaged(SUMS);
  const check = async (line: string) => {
    const [digest, name] = [line.slice(0, 64), line.slice(66)];
    if (name.split('/').includes('..')) throw damaged(SUMS);
    if ((await digestOfFile(join(folder, name)).catch(() => '')) !== digest) throw damaged(name);
    return name;
  };
  return pMap(sums.trimEnd().split('\n'), check, AT_ONCE);
}

/** Partners and readers of the feed have seen numbers that the backup has not. One a second is taken to be lost. */
async function skipAhead(pool: pg.Pool, takenAt: string): Promise<number> {
  const skip = LEAST_SKIP + Math.max(0, Math.ceil((Date.now() - Date.parse(takenAt)) / 1000));
  await pool.query('update control_number set last = last + $1', [skip]);
  await advanceOutbox(pool);
  // A notice's id is made from its commit's.
  await pool.query(SKIP_IDS, [skip * POSITIONS_A_NUMBER]);
  await pool.query(SKIP_POSITIONS, [skip * POSITIONS_A_NUMBER]);
  return skip;
}

/** Fills an empty data folder and an empty database from a backup. */
export async function restore(folder: string, installation: Installation, { moved, signal }: RestoreOptions = {}) {
  const { dataDir } = installation;
  const manifest = await readManifest(folder);
  const { takenAt, buckets } = manifest;
  demandNotNewer(manifest.release, version, 'backup');
  demandKnown(manifest.migrations, 'backup');
  await demandEmpty(dataDir);
  const names = (await checkedFiles(folder, manifest)).filter((name) => name !== DUMP);

  // The check may have taken long, and a failure clears the folder.
  await demandEmpty(dataDir);
  await mkdir(dataDir, { recursive: true, mode: 0o700 });
  await writeFile(join(dataDir, RESTORING), '', { flag: 'wx', mode: 0o600, flush: true });
  let loaded = false;
  const fill = async (pool: pg.Pool, url: string) => {
    if (await hasTables(pool)) throw new Error(`The database at ${withoutSecrets(url)} is not empty. Name a new one.`);
    const major = await serverMajor(pool);
    if (major < manifest.postgres) {
      throw new Error(`This backup needs PostgreSQL ${manifest.postgres} or later, and the server is ${major}.`);
    }
    const program = programFor('pg_restore', major);
    await pMap(names, (name) => copyPrivately(folder, dataDir, name), { ...AT_ONCE, signal });
    await flushFolders(dataDir, names);
    await runProgram(program, url, ['--single-transaction', '--', join(folder, DUMP)], signal);
    loaded = true;
    await migrate(pool, { upgrade: true });
    const skipped = moved ? 0 : await skipAhead(pool, takenAt);
    const entry = "insert into audit (actor_id, action, kind, subject) values ($1, 'restore', 'archive', $2)";
    await pool.query(entry, [COMMAND_LINE_ACTOR, `backup of ${takenAt}`]);
    // A dump has no statistics, and the first queries would be planned for empty tables.
    await pool.query('analyze');
    const [waiting] = (await pool.query(WAITING)).rows as [{ deliveries: number; deadlines: number }];
    return { takenAt, buckets, skipped, ...waiting };
  };
  try {
    const outcome = await withDatabase(installation, fill);
    await rm(join(dataDir, RESTORING));
    return outcome;
  } catch (error) {
    // The folder was empty, and can be used again. A database that was filled keeps its folder marked.
    const made = loaded ? [] : await contentsOf(dataDir);
    for (const name of made) await rm(join(dataDir, name), { recursive: true, force: true, maxRetries: 3 });
    throw error;
  }
}
