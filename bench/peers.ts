import { execFile } from 'node:child_process';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';

export interface PeerFigures {
  eventsPerSecond: number;
  p50Ms: number;
  p99Ms: number;
}

const RESTATE_ORDERS = 2000;

/** Runs the peers' own harness, `run.sh PEER ORDERS`, which prints its figures as one line of JSON. */
export async function measureRestate(harness: string): Promise<PeerFigures> {
  const env = { PEERS_CACHE: join(tmpdir(), 'edicycle-peers'), ...process.env };
  const { stdout } = await promisify(execFile)('bash', [join(harness, 'run.sh'), 'restate', String(RESTATE_ORDERS)], {
    env,
  });
  return JSON.parse(stdout.trim().split('\n').at(-1) ?? '');
}
