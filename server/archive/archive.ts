import { setMaxListeners } from 'node:events';
import type pg from 'pg';
import type { Services } from '../runtime/services';
import { createPool } from '../store/pool';
import { Archiver } from './archiver';
import { Sealer } from './sealer';
import { Vaults } from './vaults/vaults';

/** An installation's archive. Any number of processes may have it open. */
export class Archive {
  readonly vaults: Vaults;
  readonly archiver: Archiver;
  readonly sealer: Sealer;
  private readonly stopper = new AbortController();
  readonly signal = this.stopper.signal;
  /** Of the write path's kind, and its own, so that a backlog takes no connection from arriving events. */
  private readonly pool: pg.Pool;

  constructor(readonly services: Services) {
    // Each request in flight listens.
    setMaxListeners(0, this.signal);
    this.pool = createPool(services.databaseUrl);
    this.vaults = new Vaults(services, this.signal);
    this.archiver = new Archiver(services, this.pool, this.vaults);
    this.sealer = new Sealer(services, this.pool, this.vaults);
  }

  /** Cuts short whatever waits on a bucket. */
  abort(): void {
    this.stopper.abort();
  }

  async close(): Promise<void> {
    this.abort();
    await this.pool.end();
  }
}
