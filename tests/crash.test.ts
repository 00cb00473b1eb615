import { expect, test, vi } from 'vitest';
import { databaseProcesses, killAll, startServer, stillAlive, ticketProcess } from '../server/runtime/testing';
import { apiOf, order } from './testing/client';

/** Sends single events and batches until the server is gone, and notes each key that it acknowledged. */
function load(api) {
  const acknowledged = [];
  let sent = 0;
  const client = async (size) => {
    for (;;) {
      const events = Array.from({ length: size }, () => order(`PO-${sent++}`));
      const answer = await api('/events', events).catch(() => undefined);
      if (!answer) return;
      acknowledged.push(...answer.results.filter(({ status }) => status === 'applied').map(({ id }) => id));
    }
  };
  return { acknowledged, ended: Promise.all([1, 1, 1, 1, 100, 100].map(client)) };
}

async function storedKeys(api) {
  const keys = new Set();
  let after = '';
  do {
    const { items, next } = await api(`/cycles?process=purchase-order&limit=1000${after}`);
    for (const { key } of items) keys.add(key);
    after = next && `&after=${encodeURIComponent(next)}`;
  } while (after);
  return keys;
}

test.each([
  ['SIGKILL of serve alone', 'SIGKILL', false],
  ['SIGKILL of serve and PostgreSQL', 'SIGKILL', true],
  ['SIGTERM', 'SIGTERM', false],
])(
  'after %s under load nothing acknowledged is lost, and a deadline that fell due fires once',
  async (_, signal, all) => {
    const first = await startServer({ processes: { ticket: ticketProcess('3s') } });
    const token = await first.token();
    const { acknowledged, ended } = load(apiOf(first, token));
    await vi.waitUntil(() => acknowledged.length > 2000, { timeout: 60_000 });
    const ticket = await apiOf(first, token)('/events', { id: 't', event: 'open', process: 'ticket', key: 'T1' });
    const due = Date.now() + 3000;

    const database = databaseProcesses(first.dataDir);
    const stopped = first.stop(signal);
    if (all) killAll(database);
    await Promise.all([stopped, ended]);
    await vi.waitUntil(() => Date.now() > due, { timeout: 10_000 });

    const second = await startServer({ dataDir: first.dataDir });
    const api = apiOf(second, token);
    const stored = await storedKeys(api);
    expect(acknowledged.filter((key) => !stored.has(key))).toEqual([]);
    expect((await api('/events', order(acknowledged.at(-1)))).status).toBe('duplicate');

    const escalations = async (cycle) => (await api(`/cycles/${cycle}`)).escalations;
    await expect.poll(() => escalations(ticket.cycle)).not.toEqual([]);
    // A later deadline shows that the worker has been round again since.
    const at = new Date(Date.now() - 3000).toISOString();
    const later = await api('/events', { id: 'u', event: 'open', process: 'ticket', key: 'T2', at });
    await expect.poll(() => escalations(later.cycle)).not.toEqual([]);
    expect(await escalations(ticket.cycle)).toMatchObject([{ reason: 'late', open: true }]);
    const { items } = await api(`/feed?subject=${ticket.cycle}`);
    expect(items.filter(({ type }) => type.includes('escalation'))).toHaveLength(1);

    expect(await second.run('verify')).toMatchObject({ status: 0 });
    const processes = [...database, ...databaseProcesses(second.dataDir)];
    await second.stop();
    expect(stillAlive(processes)).toEqual([]);
  },
);
