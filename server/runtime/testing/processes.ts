import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { findPostmaster } from '../cluster/postmaster';

function livingProcesses(): { pid: number; parent: number }[] {
  return execFileSync('ps', ['-A', '-o', 'pid=,ppid=,stat='], { encoding: 'utf8' })
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/\s+/))
    .filter(([, , state]) => !state?.startsWith('Z'))
    .map(([pid, parent]) => ({ pid: Number(pid), parent: Number(parent) }));
}

/** The data folder's PostgreSQL server and its children. */
export function databaseProcesses(dataDir: string): number[] {
  const server = findPostmaster(join(dataDir, 'postgres'))?.pid;
  return livingProcesses()
    .filter(({ pid, parent }) => pid === server || parent === server)
    .map(({ pid }) => pid);
}

export function stillAlive(pids: number[]): number[] {
  const living = livingProcesses().map(({ pid }) => pid);
  return pids.filter((pid) => living.includes(pid));
}

export function killAll(pids: number[], signal: NodeJS.Signals = 'SIGKILL'): void {
  for (const pid of pids) {
    try {
      process.kill(pid, signal);
    } catch {
      // It has just ended by itself.
    }
  }
}
