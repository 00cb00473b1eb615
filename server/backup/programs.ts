import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import pg from 'pg';
import { postgresFolders } from '../runtime/cluster/binaries';
import { tlsVariables } from './tls';

type Program = 'pg_dump' | 'pg_restore';

export async function serverMajor(pool: pg.Pool): Promise<number> {
  const { rows } = await pool.query("select current_setting('server_version_num')::int / 10000 as major");
  return rows[0].major;
}

/** The oldest that will do, since a newer one writes statements that this server may not know. */
export function programFor(name: Program, major: number): string {
  const [found] = postgresFolders([name])
    .map((folder) => join(folder, name))
    .map((file) => ({ file, version: /\d+/.exec(spawnSync(file, ['--version'], { encoding: 'utf8' }).stdout)?.[0] }))
    .filter(({ version }) => Number(version) >= major)
    .sort((a, b) => Number(a.version) - Number(b.version));
  if (found) return found.file;
  throw new Error(
    `This needs ${name} of PostgreSQL ${major}. Install it, or name its folder in EDICYCLE_POSTGRES_BIN.`,
  );
}

/** The address goes by the environment, where other users cannot read its password. */
async function environmentFor(url: string, folder: string): Promise<NodeJS.ProcessEnv> {
  const { host, port, user, password, database, ssl } = new pg.Client(url);
  return {
    ...process.env,
    ...{ PGHOST: host, PGPORT: `${port}`, PGUSER: user, PGPASSWORD: password ?? undefined, PGDATABASE: database },
    ...{ PGSERVICE: undefined, PGHOSTADDR: undefined },
    ...(await tlsVariables(ssl, folder)),
  };
}

export async function runProgram(file: string, url: string, args: string[], signal?: AbortSignal): Promise<void> {
  const common = ['--dbname=postgresql://', '--no-password', '--no-owner', '--no-privileges', '--no-comments'];
  const folder = await mkdtemp(join(tmpdir(), 'edicycle-tls-'));
  try {
    const env = await environmentFor(url, folder);
    const child = spawn(file, [...common, ...args], { env, signal, stdio: ['ignore', 'ignore', 'pipe'] });
    const [[status], errors] = await Promise.all([once(child, 'close'), text(child.stderr)]);
    if (status !== 0) throw new Error(`${file} failed: ${errors.trim()}`);
  } finally {
    await rm(folder, { recursive: true });
  }
}
