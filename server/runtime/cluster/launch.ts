import { type ChildProcess, execFileSync, spawn, spawnSync } from 'node:child_process';
import { closeSync, openSync, statSync } from 'node:fs';

export const isRoot = () => process.getuid?.() === 0;

/** PostgreSQL refuses to run as root, so root hands the cluster's folder to an unprivileged account. */
export function handOver(folder: string): void {
  if (!isRoot() || statSync(folder).uid !== 0) return;
  for (const account of ['postgres', 'nobody']) {
    const [uid, gid] = ['-u', '-g'].map((flag) =>
      Number(spawnSync('id', [flag, account], { encoding: 'utf8' }).stdout),
    );
    if (!uid || !gid) continue;
    execFileSync('chown', ['-R', `${uid}:${gid}`, folder], { stdio: 'pipe' });
    return;
  }
  throw new Error(
    `PostgreSQL cannot run as root, and this machine has no account "postgres" or "nobody" for ${folder}.`,
  );
}

/**
 * Runs one of PostgreSQL's programs on a cluster, as the folder's owner.
 *
 * That account may have no right to cross the directories above, such as /root. Root therefore opens the folder and
 * passes it down as descriptor 3, which Linux resolves without looking at them: no permission changes, and the
 * account gains no capability.
 */
export function launch(program: string, folder: string, args: string[], output: number | 'pipe'): ChildProcess {
  const { uid, gid } = statSync(folder);
  const descriptor = openSync(folder, 'r');
  const path = isRoot() && process.platform === 'linux' ? '/proc/self/fd/3' : folder;
  try {
    return spawn(program, args, {
      ...(isRoot() && { uid, gid }),
      cwd: '/',
      // None of our secrets, and no stray PGPORT or locale.
      env: { PGDATA: path, PATH: process.env.PATH, LC_ALL: 'C' } as unknown as NodeJS.ProcessEnv,
      stdio: [output === 'pipe' ? 'pipe' : 'ignore', output, output, descriptor],
      // Other commands may share the server, so Ctrl-C at this terminal must not reach it.
      detached: true,
    });
  } finally {
    closeSync(descriptor);
  }
}
