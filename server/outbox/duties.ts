import type pg from 'pg';
import { openPool } from '../runtime/database';

const NAMESPACE = 0x65646964;

/**
 * Runs named work that must never overlap itself, in this process or any other. Its locks are those of one connection,
 * so a worker that dies frees them at once.
 */
export class Duties {
  private readonly running = new Map<string, Promise<void>>();
  private readonly pool: pg.Pool;
  private connections = 0;
  private closed = false;

  constructor(
    databaseUrl: string,
    private readonly report: (error: Error) => void,
  ) {
    this.pool = openPool(databaseUrl, { max: 1, idleTimeoutMillis: 0 });
    this.pool.on('error', report).on('remove', () => this.connections++);
  }

  /** Does nothing if the duty is being done. `work` must end soon after `held` turns false. */
  start(name: string, work: (held: () => boolean) => Promise<unknown>): void {
    if (this.closed || this.running.has(name)) return;
    const done = this.perform(name, work).catch(this.report);
    this.running.set(
      name,
      done.finally(() => this.running.delete(name)),
    );
  }

  async close(): Promise<void> {
    this.closed = true;
    await Promise.all(this.running.values());
    await this.pool.end();
  }

  private async perform(name: string, work: (held: () => boolean) => Promise<unknown>): Promise<void> {
    const key = [NAMESPACE, name];
    const { rows } = await this.pool.query('SELECT pg_try_advisory_lock($1, hashtext($2)) AS taken', key);
    if (!rows[0].taken) return;
    const connection = this.connections;
    try {
      await work(() => !this.closed && this.connections === connection);
    } finally {
      if (this.connections === connection) await this.pool.query('SELECT pg_advisory_unlock($1, hashtext($2))', key);
    }
  }
}
