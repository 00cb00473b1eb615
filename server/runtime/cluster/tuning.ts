import { totalmem } from 'node:os';

const MEGABYTE = 2 ** 20;

/** Given on the command line at every start, so that they follow the machine and the release. */
export function serverSettings(): Record<string, string | number> {
  const memory = Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY) / MEGABYTE;
  return {
    // No TCP port: only a socket, inside the cluster's own private folder.
    listen_addresses: '',
    unix_socket_directories: '.',
    port: 5432,
    fsync: 'on',
    synchronous_commit: 'on',
    max_connections: 200,
    // The store takes up to a thousand advisory locks in a transaction.
    max_locks_per_transaction: 1024,
    // An order and its invoice can be locked from either end. The loser runs again, so it had better learn soon.
    deadlock_timeout: '50ms',
    shared_buffers: `${Math.round(Math.min(Math.max(memory / 8, 64), 2048))}MB`,
    effective_cache_size: `${Math.round(memory / 2)}MB`,
    work_mem: '16MB',
    wal_buffers: '32MB',
    max_wal_size: '4GB',
    checkpoint_timeout: '15min',
    random_page_cost: 1.1,
    jit: 'off',
    timezone: 'UTC',
    log_checkpoints: 'off',
  };
}
