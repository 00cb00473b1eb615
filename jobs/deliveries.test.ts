import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readDocuments } from '../server/documents/read';
import { invoice, LINES, order, shipment } from '../server/intake/testing/x12';
import { startKafka } from '../server/outbox/testing/kafka';
import { office, US } from '../server/outbox/testing/office';
import { startMailServer } from '../server/outbox/testing/receivers';
import { afterThisTest } from '../server/runtime/testing';
import { startWorker } from './worker';

const delivers = { acknowledgments: true, rejections: 'never', reminders: true };

test('an invoice comes by folder, is acknowledged by folder, and is Routed only once Kafka has it', async () => {
  const kafka = await startKafka();
  const { services, get, post, list } = await office(
    {
      us: US,
      inbox: { path: 'in', stableFor: '0.1s' },
      erpEvents: 'erp',
      destinations: { as2: { kind: 'folder', path: 'out' } },
      deliveries: { timeout: '0.5s', attempts: 1000 },
    },
    { ACME: { destinations: [{ name: 'as2' }], delivers } },
  );
  const [inbox, outbox] = ['in', 'out'].map((name) => join(services.dataDir, name));
  for (const folder of [inbox, outbox]) mkdirSync(folder);
  afterThisTest((await startWorker(services)).close);
  const cycle = async () => (await get('/cycles?process=inbound-invoice')).body.items[0];
  const state = async () => (await cycle())?.state;

  kafka.freeze();
  await post('/interchanges', order('PO'));
  await post('/interchanges', shipment('S', { PO: LINES }));
  writeFileSync(join(inbox, 'invoice'), invoice('I', 'PO', 50000));
  await expect.poll(state).toBe('RoutingFailed');
  kafka.thaw();
  await expect.poll(state).toBe('Routed');
  const { id } = await cycle();
  expect((await kafka.read('edi.invoices'))[0]).toMatchObject({
    key: id,
    event: { data: { invoice: { number: 'I' } } },
  });

  await kafka.write('erp', { id: '1', event: 'erp ack', process: 'inbound-invoice', key: 'I' });
  await expect.poll(state, { timeout: 60_000 }).toBe('AckedByERP');

  const [acknowledgment] = await list({ cycle: id, destination: 'as2' });
  const file = readdirSync(outbox).find((name) => name.includes(acknowledgment.event));
  expect([...readDocuments(readFileSync(join(outbox, file))).documents]).toMatchObject([{ type: '997' }]);
});

test('a late order is chased by mail, and back-filled ones send nothing', async () => {
  const inbox = await startMailServer();
  const mail = {
    kind: 'smtp',
    from: 'edi@shop.example',
    types: 'edi.escalation.*',
    to: 'ops@shop.example',
    audience: 'ticket',
  };
  const { services, post, quiet, list } = await office(
    { us: US, destinations: { mail }, deliveries: { reminders: { gather: '0.1s' } } },
    { ACME: { contacts: [{ email: 'sales@acme.example' }], delivers } },
  );
  await post('/interchanges?backfill=true', order('OLD', { date: '20200101' }));
  const at = new Date(Date.now() - 8 * 86_400_000).toISOString();
  await post('/events', {
    id: '1',
    event: 'send 850',
    process: 'purchase-order',
    key: 'PO-7',
    buyer: 'SHOP',
    supplier: 'ACME',
    at,
  });
  await services.store.fireDue(Date.now());
  afterThisTest((await startWorker(services)).close);
  await quiet();
  expect((await list()).map(({ key }) => key)).toEqual(['PO-7']);
  expect(inbox.mails).toMatchObject([{ recipients: ['sales@acme.example'] }]);
  expect(inbox.mails[0].text).toContain('- Order PO-7: the order has not been confirmed.');
});
