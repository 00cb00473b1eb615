import { mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { type Logger, quietReporter } from '../logger';
import { DATABASE, USER } from './create';
import { findPostmaster, POLL_MS, SOCKET, startPostmaster, stopPostmaster } from './postmaster';

/** The shorter of the limits of Linux and macOS. */
const MAX_SOCKET_PATH_BYTES = 103;
/** How long a server that says it is ready may go on refusing us. */
const REFUSALS_MS = 10_000;

/**
 * One process's share in the data folder's PostgreSQL server. The first to come starts it, and the last to leave
 * stops it. A share is an advisory lock on a connection of its own, so a killed process gives its share up too.
 */
export class Cluster {
  private readonly folder: string;
  private readonly claims = new Set<string>();
  private shortcut?: string;
  private session?: pg.Client;
  private rejoining?: Promise<void>;
  private left = false;

  private constructor(
    dataDir: string,
    private readonly logger?: Logger,
  ) {
    this.folder = join(dataDir, 'postgres');
    if (Buffer.byteLength(join(this.folder, SOCKET)) > MAX_SOCKET_PATH_BYTES) {
      this.shortcut = join(mkdtempSync('/tmp/edicycle-'), 'postgres');
      symlinkSync(this.folder, this.shortcut);
    }
  }

  static async join(dataDir: string, logger?: Logger): Promise<Cluster> {
    const cluster = new Cluster(dataDir, logger);
    try {
      await cluster.enter();
      return cluster;
    } catch (error) {
      await cluster.leave();
      throw error;
    }
  }

  /** Says everything, so that PGPORT, PGSSLMODE and the like, set for another database, have no effect. */
  url(database = DATABASE): string {
    const host = encodeURIComponent(this.shortcut ?? this.folder);
    return `postgresql://${USER}@localhost:5432/${database}?host=${host}&sslmode=disable`;
  }

  /** Takes a name that only one process can hold at a time. */
  async claim(name: string): Promise<boolean> {
    const result = await this.session?.query('SELECT pg_try_advisory_lock(1, hashtext($1)) AS taken', [name]);
    const taken = result?.rows[0].taken === true;
    if (taken) this.claims.add(name);
    return taken;
  }

  async leave(): Promise<void> {
    this.left = true;
    await this.rejoining;
    const session = this.session;
    try {
      // The session is gone if the server was stopped along with us, as when the machine shuts down.
      const result = await session
        ?.query('SELECT pg_advisory_unlock_all()')
        .then(() => session.query('SELECT pg_try_advisory_lock(0, 0) AS last'))
        .catch(() => undefined);
      if (result?.rows[0].last) await stopPostmaster(this.folder);
    } finally {
      await session?.end();
      if (this.shortcut) rmSync(join(this.shortcut, '..'), { recursive: true, force: true });
    }
  }

  private async enter(): Promise<void> {
    let refusedSince: number | undefined;
    while (!this.session) {
      await startPostmaster(this.folder, join(this.shortcut ?? this.folder, SOCKET));
      if (!findPostmaster(this.folder)?.ready) {
        refusedSince = undefined;
        await sleep(POLL_MS);
        continue;
      }
      await this.takeShare().catch(async (error) => {
        refusedSince ??= Date.now();
        // 57P03: the server is recovering from a crash, which takes as long as it takes.
        if (error.code !== '57P03' && Date.now() - refusedSince > REFUSALS_MS) throw error;
        await sleep(5 * POLL_MS);
      });
    }
  }

  private async takeShare(): Promise<void> {
    const session = new pg.Client(this.url('postgres')).on('error', () => {});
    try {
      await session.connect();
      await session.query('SELECT pg_advisory_lock_shared(0, 0)');
      // The lock also comes free when the last user's shutdown ends that user's connection.
      if (!findPostmaster(this.folder)?.ready) throw new Error('The database is stopping.');
    } catch (error) {
      await session.end();
      throw error;
    }
    this.session = session.on('end', () => {
      this.session = undefined;
      if (!this.left) this.rejoining = this.rejoin();
    });
  }

  private async rejoin(): Promise<void> {
    this.logger?.warn('The database went away; starting it again.');
    const report = this.logger && quietReporter(this.logger, 'The database is still away.');
    while (!this.left) {
      try {
        await this.enter();
        for (const name of this.claims) await this.claim(name);
        return;
      } catch (error) {
        report?.(error as Error);
        await sleep(2000);
      }
    }
  }
}
