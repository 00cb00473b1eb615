import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, existsSync, openSync, readFileSync, rmSync, statSync } from 'node:fs';
import { connect } from 'node:net';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { lock } from 'proper-lockfile';
import { isFull } from '../files';
import { postgresFolders } from './binaries';
import { createCluster } from './create';
import { howToGetPostgres } from './install';
import { handOver, isRoot, launch } from './launch';
import { serverSettings } from './tuning';

export const SOCKET = '.s.PGSQL.5432';
export const POLL_MS = 10;
/** How long the backends of a killed server get to notice and leave. */
const ORPHANS_MS = 15_000;

function readIfPresent(file: string): string {
  try {
    return readFileSync(file, 'utf8');
  } catch (error) {
    if (['ENOENT', 'ESRCH'].includes((error as NodeJS.ErrnoException).code ?? '')) return '';
    throw error;
  }
}

/** Not a zombie, which a container may never reap, nor another program that got the number after a reboot. */
function isPostgres(pid: number): boolean {
  if (process.platform === 'linux') return /^\d+ \(postgres\) [^ZX]/.test(readIfPresent(`/proc/${pid}/stat`));
  return /postgres/.test(spawnSync('ps', ['-o', 'comm=', '-p', String(pid)], { encoding: 'utf8' }).stdout);
}

/** After a reboot the number may also have gone to the machine's other PostgreSQL. */
function worksElsewhere(pid: number, folder: string): boolean {
  try {
    return statSync(`/proc/${pid}/cwd`).ino !== statSync(folder).ino;
  } catch (error) {
    // An ordinary user can see into its own server. Root, in a container, may not.
    return (error as NodeJS.ErrnoException).code === 'EACCES' && !isRoot();
  }
}

/** The running server, from the lock file that PostgreSQL keeps. */
export function findPostmaster(folder: string): { pid: number; ready: boolean } | undefined {
  const lines = readIfPresent(join(folder, 'postmaster.pid')).split('\n');
  const pid = Number(lines[0]);
  if (!(pid > 0) || !isPostgres(pid) || worksElsewhere(pid, folder)) return undefined;
  return { pid, ready: lines[7]?.trim() === 'ready' };
}

/** A cluster opens only with the major version that made it. */
function binariesFor(folder: string): string {
  const major = readIfPresent(join(folder, 'PG_VERSION')).trim();
  const candidates = postgresFolders();
  if (candidates.length === 0) throw new Error(howToGetPostgres());
  const versionIn = (binaries: string) =>
    /\d+/.exec(spawnSync(join(binaries, 'postgres'), ['--version'], { encoding: 'utf8' }).stdout)?.[0];
  const binaries = candidates.find((candidate) => !major || versionIn(candidate) === major);
  if (binaries) return binaries;
  throw new Error(
    `${folder} was made by PostgreSQL ${major}. Install that version, or name it in EDICYCLE_POSTGRES_BIN.\n` +
      'To change version, run `edicycle backup` with the old one, and `edicycle restore --moved` with the new.',
  );
}

/** Gives the server's log if it exits before it is ready. */
async function tryToStart(binaries: string, folder: string, extra: string[]): Promise<string | undefined> {
  for (const stale of ['postmaster.pid', `${SOCKET}.lock`]) rmSync(join(folder, stale), { force: true });
  const logFile = `${folder}.log`;
  const log = openSync(logFile, 'w', 0o600);
  const settings = Object.entries(serverSettings()).map(([name, value]) => `--${name}=${value}`);
  const server = launch(join(binaries, 'postgres'), folder, [...settings, ...extra], log);
  closeSync(log);
  server.unref();
  let failure: string | undefined;
  server.on('error', (error) => (failure = error.message)).on('exit', () => (failure = readIfPresent(logFile)));
  while (failure === undefined && !findPostmaster(folder)?.ready) await sleep(POLL_MS);
  // A clean exit is no failure: another command came and went before we looked.
  return server.exitCode === 0 ? undefined : failure;
}

async function start(folder: string): Promise<void> {
  const binaries = binariesFor(folder);
  if (!existsSync(folder)) await createCluster(binaries, folder);
  handOver(folder);
  let compression = ['--default_toast_compression=lz4'];
  const patience = Date.now() + ORPHANS_MS;
  for (;;) {
    const failure = await tryToStart(binaries, folder, compression);
    if (failure === undefined) return;
    if (compression.length > 0 && failure.includes('default_toast_compression')) compression = [];
    else if (failure.includes('is still in use') && Date.now() < patience) await sleep(200);
    else throw new Error(`The database in ${folder} did not start. PostgreSQL said:\n${failure}`);
  }
}

/** A server in another container that shares the folder is invisible by its number, and a second one would corrupt it. */
async function refuseIfAnswering(folder: string, socket: string): Promise<void> {
  const probe = connect(socket);
  const answered = await once(probe, 'connect').catch(() => undefined);
  probe.destroy();
  if (answered) throw new Error(`${folder} is in use from another container. Run this there, or share a DATABASE_URL.`);
}

async function startInTurn(folder: string, socket: string): Promise<void> {
  const unlock = await lock(folder, { realpath: false, stale: 5000, onCompromised: () => {} }).catch((error) => {
    if (error.code !== 'ELOCKED') throw error;
  });
  if (!unlock) return;
  try {
    if (findPostmaster(folder)) return;
    await refuseIfAnswering(folder, socket);
    await start(folder);
  } finally {
    await unlock().catch(() => {});
  }
}

/** Creates and starts the server unless it runs, or another process is doing so. */
export async function startPostmaster(folder: string, socket: string): Promise<void> {
  if (findPostmaster(folder)) return;
  await startInTurn(folder, socket).catch((cause) => {
    // PostgreSQL cannot say so itself, since its log is on that disk.
    if (!isFull(dirname(folder))) throw cause;
    throw new Error(`The disk of ${dirname(folder)} is full. Make room there, and delete nothing in postgres/.`, {
      cause,
    });
  });
}

/** SIGINT is PostgreSQL's "fast" shutdown: transactions roll back, and a checkpoint is written. SIGQUIT writes none. */
export async function stopPostmaster(folder: string, signal: 'SIGINT' | 'SIGQUIT' = 'SIGINT'): Promise<void> {
  const server = findPostmaster(folder);
  if (!server) return;
  process.kill(server.pid, signal);
  while (isPostgres(server.pid)) await sleep(POLL_MS);
}
