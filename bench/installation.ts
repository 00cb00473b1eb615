// An installation under its default settings, reached as its users reach it.
import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sumBy } from 'es-toolkit';
import pg from 'pg';
import type { Page, StateCount } from '../server/queries/views';
import { Cluster } from '../server/runtime/cluster/cluster';
import { packageRoot } from '../server/runtime/paths';
import type { EventResult, Status } from '../server/store/types';
import { callJson, exchange } from './http';
import { until } from './measuring';
import { atEnd, Program, scratchFolder } from './programs';
import { BUYER } from './workload';

export const CLI = [process.execPath, join(packageRoot, process.env.EDICYCLE_CLI_DIR ?? 'dist', 'edicycle.js')];

const WORKER_IS_BEHIND = `
  SELECT EXISTS (SELECT FROM cycle WHERE due_at < now()) OR EXISTS (SELECT FROM archive_queue)
    OR EXISTS (SELECT FROM outbox WHERE position IS NULL)
    OR (SELECT position FROM report_cursor) < (SELECT coalesce(max(position), 0) FROM outbox)`;

export class Installation {
  /** The process that was started last. */
  server?: Program;
  private url = '';
  private authorization = '';
  private cookie?: Promise<string | undefined>;
  private database?: Promise<pg.Pool>;

  constructor(readonly dataDir = join(scratchFolder(), 'data')) {
    mkdirSync(dataDir, { recursive: true });
    this.configure();
  }

  /** All that is ever set is who we are, and `more`. */
  configure(more = ''): void {
    writeFileSync(join(this.dataDir, 'edicycle.yaml'), `us: { identifiers: [${BUYER}] }\n${more}`);
  }

  run(...args: string[]): Promise<string> {
    return new Program([...CLI, ...args, '--data', this.dataDir]).output();
  }

  async serve(role: 'all' | 'web' | 'worker' = 'all', variables?: Record<string, string>): Promise<this> {
    this.server = new Program([...CLI, 'serve', '--data', this.dataDir, '--port', '0', '--role', role], variables);
    const [, url] = await this.server.prints(/is running(?: at (\S+)|\.)\n/);
    if (!url) return this;
    this.url = url;
    this.authorization ||= `Bearer ${(await this.run('token', 'create', '--name', 'bench', '--role', 'admin')).trim()}`;
    return this;
  }

  call<Answer>(path: string, body?: unknown): Promise<Answer> {
    return callJson(`${this.url}/api/v1${path}`, { authorization: this.authorization }, body);
  }

  /** The text of a console's page, or of a call under `/api`. */
  async get(path: string): Promise<string> {
    if (path.startsWith('/api/')) return (await exchange(this.url + path, { authorization: this.authorization })).text;
    this.cookie ??= this.signIn();
    return (await exchange(this.url + path, { cookie: await this.cookie })).text;
  }

  /** Sends one event alone, or several as an array, and checks each one's status. */
  async send(events: object[], expected: Status = 'applied'): Promise<EventResult[]> {
    const results =
      events.length === 1
        ? [await this.call<EventResult>('/events', events[0])]
        : (await this.call<{ results: EventResult[] }>('/events', events)).results;
    assert.equal(results.length, events.length);
    const wrong = results.find(({ status }) => status !== expected);
    if (wrong) throw new Error(`An event was not ${expected}: ${JSON.stringify(wrong)}`);
    return results;
  }

  /** Sends a file, and checks that it had so many documents, all applied. */
  async upload(bytes: Buffer, count: number): Promise<void> {
    const { documents } = await this.call<{ documents: { status: string }[] }>('/interchanges', bytes);
    assert.equal(documents.length, count);
    const wrong = documents.find(({ status }) => status !== 'applied');
    if (wrong) throw new Error(`A document was not applied: ${JSON.stringify(wrong)}`);
  }

  /** The cycles in a state, or in any, as the product counts them. */
  async count(state?: string): Promise<number> {
    const { items } = await this.call<Page<StateCount>>('/stats/states');
    return sumBy(items, (item) => (item.state === (state ?? item.state) ? item.count : 0));
  }

  /** The database, for checks and for setting the scene. It stays up from then on. */
  db(): Promise<pg.Pool> {
    this.database ??= Cluster.join(this.dataDir).then((cluster) => {
      const pool = new pg.Pool({ connectionString: cluster.url() }).on('error', () => {});
      atEnd(() => pool.end().then(() => cluster.leave()));
      return pool;
    });
    return this.database;
  }

  async number(query: string): Promise<number> {
    return Number((await (await this.db()).query({ text: query, rowMode: 'array' })).rows[0]?.[0]);
  }

  /** Waits until the worker has nothing left to fire, archive or count. */
  async settle(): Promise<void> {
    await until('the worker to catch up', async () => !(await this.number(WORKER_IS_BEHIND)), 250);
  }

  private async signIn(): Promise<string | undefined> {
    const user = JSON.parse(
      await this.run('user', 'add', '--name', `bench${Date.now()}`, '--role', 'operator', '--json'),
    );
    const { text, cookies } = await exchange(`${this.url}/api/auth/csrf`, {});
    const form = new URLSearchParams({ ...JSON.parse(text), name: user.name, password: user.password, json: 'true' });
    const headers = { cookie: cookies, 'content-type': 'application/x-www-form-urlencoded' };
    return (await exchange(`${this.url}/api/auth/callback/credentials`, headers, String(form))).cookies;
  }
}
