import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { startWorker } from '../../jobs/worker';
import { fullCycle, invoice, order } from '../../server/intake/testing/x12';
import { hook, office, US } from '../../server/outbox/testing/office';
import { SECRET, startMailServer, startReceiver } from '../../server/outbox/testing/receivers';
import { afterThisTest, runCli, tempFolder } from '../../server/runtime/testing';

function backfill({ dataDir, databaseUrl }, files, ...options) {
  const file = join(tempFolder(), 'past.edi');
  writeFileSync(file, Buffer.concat(files).toString().replaceAll('202612', '202001'));
  return runCli(['ingest', file, '--backfill', '--data', dataDir, ...options], { env: { DATABASE_URL: databaseUrl } });
}

test('a back-fill ends with what is overdue, oldest first, though no worker runs', async () => {
  const { services } = await office({});
  expect((await backfill(services, fullCycle('PAID'))).stdout).toMatch(/Nothing is overdue\.\n$/);
  const files = [
    order('B'),
    order('A', { date: '20190301' }),
    order('T', { test: true }),
    ...fullCycle('C').slice(0, 2),
  ];
  const { status, stdout } = await backfill(services, files);
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /3 cycles are overdue\.\n.*\npurchase-order +receive 855 +2\npurchase-order +receive 856 +1\n/,
  );
  expect(stdout).toMatch(/DUE\npurchase-order +A +SHOP +ACME +receive 855 +2019-03-08\n.* B .*\n.* C .*\n$/);
});

test('back-filling 10,000 old orders sends nothing, even once their deadlines have fired', async () => {
  const [mailbox, receiver] = [await startMailServer(), await startReceiver()];
  const destinations = {
    all: hook('*'),
    mail: { kind: 'smtp', from: 'edi@shop.example', types: '*', to: 'ops@shop.example' },
    as2: { kind: 'folder', path: 'out' },
  };
  const profile = {
    resends: 3,
    cancelWhenLate: ['shipment'],
    contacts: [{ email: 'sales@acme.example' }],
    destinations: [{ name: 'as2' }, { webhook: receiver.url, secret: SECRET }],
    delivers: { acknowledgments: true, rejections: 'at-once', reminders: true },
  };
  const deliveries = { privateWebhooks: true, reminders: { gather: '0.1s' } };
  const { services, post, quiet, list } = await office({ us: US, destinations, deliveries }, { ACME: profile });
  const folder = join(services.dataDir, 'out');
  mkdirSync(folder);
  const count = async (rows) => (await services.db.query(`SELECT count(*)::int FROM ${rows}`)).rows[0].count;

  // Most were never answered. One in twenty was confirmed, and another invoiced, half of those at a wrong price.
  const files = Array.from({ length: 10_000 }, (_, index) => {
    const key = `PO-${index}`;
    if (index % 10 !== 0) return [order(key)];
    const cycle = fullCycle(key);
    if (index % 20 !== 0) return cycle.slice(0, 2);
    const dear = invoice(`I-${key}`, key, 99000, { lines: [[10, 'BOLT', 'EA', '99.00']] });
    return [...cycle.slice(0, 3), index % 40 === 0 ? dear : cycle[3]];
  }).flat();
  const { summary, overdue, files: reports } = JSON.parse((await backfill(services, files, '--json')).stdout);
  expect(summary.documents.applied).toBe(files.length);
  expect(reports[0].documents.filter(({ reason }) => reason?.includes('BusinessRejected'))).toHaveLength(250);
  expect(overdue.steps[0]).toEqual({ process: 'purchase-order', step: 'receive 855', count: 9000 });

  afterThisTest((await startWorker(services)).close);
  await expect.poll(() => count('cycle WHERE due_at < now()'), { timeout: 200_000 }).toBe(0);
  await quiet();
  expect(await count("cycle WHERE state = 'SENT' AND escalated")).toBe(9000);
  expect(await list()).toEqual([]);
  expect([receiver.requests, mailbox.mails.length, readdirSync(folder).length]).toEqual([0, 0, 0]);
  expect([await count('document'), await count('control_number')]).toEqual([files.length, 0]);

  // The same destinations do take today's traffic.
  await post('/interchanges', Buffer.concat(fullCycle('TODAY').slice(0, 4)).toString());
  await expect.poll(() => [receiver.requests, mailbox.mails.length, readdirSync(folder).length]).not.toContain(0);
}, 400_000);
