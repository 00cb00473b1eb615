import type pg from 'pg';
import { openPool } from '../runtime/database';

const LOCK = `${0x66696c65}, hashtext($1)`;

/**
 * Tells other processes which files this one is reading, by locks that end with it. A lock that is lost with its
 * connection costs repeated work: a document's place in its file is stored only once.
 */
export class Claims {
  /** One connection for all, since each file would otherwise keep one from the commits. */
  private readonly pool: pg.Pool;
  private readonly held = new Map<string, Promise<boolean>>();
  private lastRelease?: Promise<unknown>;

  constructor(databaseUrl: string) {
    this.pool = openPool(databaseUrl, { max: 1, idleTimeoutMillis: 0 })
      .on('error', () => {})
      .on('remove', () => this.held.clear());
  }

  /** Whether the file with this digest is now this process's. */
  async take(sha256: string): Promise<boolean> {
    // Asked only once, since a session that locks twice must also unlock twice.
    const asked = this.held.get(sha256) ?? this.tryLock(sha256);
    this.held.set(sha256, asked);
    if (await asked) return true;
    this.held.delete(sha256);
    return false;
  }

  async release(sha256: string): Promise<void> {
    if (!this.held.delete(sha256)) return;
    // A failure closes the connection, which also unlocks.
    this.lastRelease = this.pool.query(`select pg_advisory_unlock(${LOCK})`, [sha256]).catch(() => {});
    await this.lastRelease;
  }

  async close(): Promise<void> {
    await this.lastRelease;
    await this.pool.end();
  }

  private tryLock(sha256: string): Promise<boolean> {
    return this.pool.query(`select where pg_try_advisory_lock(${LOCK})`, [sha256]).then(
      ({ rowCount }) => rowCount === 1,
      (error) => {
        this.held.delete(sha256);
        throw error;
      },
    );
  }
}
