import { expect, test } from 'vitest';
import { receipt } from '../intake/testing/x12';
import { testServices } from '../runtime/testing';
import { getCycle } from './cycle';
import { listCycles } from './cycles';
import { getDocument, listDocuments } from './documents';
import { listHeldEvents } from './held-events';
import { listInterchanges } from './interchanges';
import { listParties } from './parties';
import { stateCounts } from './stats';
import { allPages, invoice, order, play, receive, shipment, TICKET } from './testing/traffic';

const DAY = 86_400_000;
const WHOLE_CYCLE = ['send 850', 'receive 855', 'receive 856', 'receive 810', 'send 820'];

test('every filter and page size gives the matching cycles once each, newest first', async () => {
  const services = await testServices({ processes: { ticket: TICKET } });
  for (let n = 0; n < 18; n++) {
    const options = { test: n % 5 === 0, at: Date.now() - (n % 4) * 3 * DAY, buyer: `SHOP${n}` };
    if (n % 3 === 0) await play(services, `K${n % 7}`, ['send'], { ...options, process: 'ticket' });
    else await play(services, `K${n % 7}`, WHOLE_CYCLE.slice(0, 1 + (n % 2) * (n % 5)), options);
  }
  await services.store.fireDue(Date.now());
  const { items: all } = await listCycles(services);
  expect(all.map(({ buyer }) => buyer)).toEqual(Array.from({ length: 18 }, (_, n) => `SHOP${17 - n}`));

  const filters = [
    {},
    { process: 'ticket' },
    { process: 'purchase-order', test: false },
    { state: 'SENT' },
    { state: 'SENT', process: 'purchase-order' },
    { state: 'SENT', escalated: true },
    { key: 'K1' },
    { key: 'K1', process: 'ticket' },
    { test: true },
    { escalated: false },
  ];
  for (const filter of filters) {
    const expected = all.filter((cycle) => Object.entries(filter).every(([name, value]) => cycle[name] === value));
    expect(expected).not.toEqual([]);
    for (const limit of [1, 4, expected.length]) {
      expect(await allPages((after) => listCycles(services, { ...filter, limit, after }))).toEqual(expected);
    }
    expect((await listCycles(services, { ...filter, limit: expected.length })).next).toBeNull();
  }
  for (const filter of [{ state: 'sent' }, { process: 'purchase' }, { key: 'K%' }]) {
    expect(await listCycles(services, filter)).toEqual({ items: [], next: null });
  }
});

test('counts follow the definition, and leave out test cycles and empty states', async () => {
  const services = await testServices();
  await play(services, 'A', WHOLE_CYCLE);
  await play(services, 'B');
  await play(services, 'C');
  await play(services, 'D', WHOLE_CYCLE.slice(0, 2), { test: true });
  expect((await stateCounts(services)).items).toEqual([
    { process: 'purchase-order', state: 'SENT', count: 2, phase: 'running' },
    { process: 'purchase-order', state: 'CLOSED', count: 1, phase: 'done' },
  ]);
});

test('cycles on an earlier version stay listed and counted, though their state is gone', async () => {
  const before = await testServices({ processes: { ticket: TICKET } });
  await play(before, 'OLD', ['send'], { process: 'ticket' });
  const processes = { ticket: TICKET.replaceAll('SENT', 'POSTED') };
  const services = await testServices({ processes, databaseUrl: before.databaseUrl });
  await play(services, 'NEW', ['send'], { process: 'ticket' });
  expect((await listCycles(services, { process: 'ticket' })).items).toMatchObject([{ key: 'NEW' }, { key: 'OLD' }]);
  expect((await stateCounts(services)).items).toMatchObject([{ state: 'POSTED' }, { state: 'SENT' }]);
});

test('each kind of trouble has its own list', async () => {
  const services = await testServices();
  await receive(services, order('PO-1', { control: 41 }));
  await receive(services, receipt('PO', 41, 'R'));
  await receive(services, order('PO-0') + order('PO-0', { quantity: 11 }));
  await receive(services, invoice('INV-1', 'PO-404') + invoice('INV-2', 'PO-404'));
  for (const number of ['PO-2', 'PO-3']) await receive(services, order(number, { count: 99 }));
  for (const text of ['one', 'two', 'three']) await receive(services, text);
  for (const key of ['PO-405', 'PO-406']) await play(services, key, ['receive 855']);

  const length = async (list, filter = {}) =>
    (await allPages((after) => list(services, { ...filter, limit: 1, after }))).length;
  const lengths = {
    escalatedCycles: await length(listCycles, { escalated: true }),
    heldDocuments: await length(listDocuments, { status: 'held' }),
    rejectedDocuments: await length(listDocuments, { status: 'rejected' }),
    refusedDocuments: await length(listDocuments, { refused: true }),
    unreadableFiles: await length(listInterchanges, { unreadable: true }),
    heldEvents: await length(listHeldEvents),
  };
  expect(Object.values(lengths)).toEqual([2, 3, 2, 1, 3, 2]);
  expect(await length(listDocuments, { status: 'applied' })).toBe(3);
});

test("a file's documents come in the file's order", async () => {
  const services = await testServices();
  const { id } = await receive(services, ['C', 'A', 'B'].map((number) => order(number)).join(''));
  await receive(services, order('D'));
  const documents = await allPages((after) => listDocuments(services, { interchange: id, limit: 2, after }));
  expect(documents.map(({ number }) => number)).toEqual(['C', 'A', 'B']);
});

test('a document is held, with its reason, until its order comes', async () => {
  const services = await testServices();
  const [{ id }] = (await receive(services, shipment('ASN-1', ['PO-1']))).documents;
  expect(await getDocument(services, id)).toMatchObject({ status: 'held', reason: expect.stringContaining('PO-1') });
  const [{ cycles }] = (await receive(services, order('PO-1'))).documents;
  expect(await getDocument(services, id)).toMatchObject({ status: 'applied', reason: null, cycles });
});

test("a cycle shows its own documents apart from those that cite it and don't apply", async () => {
  const services = await testServices();
  const [{ cycles }] = (await receive(services, order('PO-1'))).documents;
  await receive(services, shipment('ASN-1', ['PO-1'], { quantity: 4 }));
  await receive(services, invoice('STRANGER', 'PO-1', { from: 'OTHER' }));
  await receive(services, invoice('BROKEN', 'PO-1', { count: 99 }));
  await receive(services, shipment('ASN-1', ['PO-2']));
  await receive(services, invoice('PO-1', 'PO-404'));

  const cycle = await getCycle(services, cycles[0]);
  expect(cycle).toMatchObject({ state: 'CONFIRMED', lines: [{ ordered: '10', shipped: '4' }] });
  expect(cycle.history.map(({ state }) => state)).toEqual(['INITIATED', 'SENT', 'CONFIRMED']);
  expect(cycle.documents.map(({ number }) => number)).toEqual(['PO-1', 'ASN-1']);
  expect(cycle.unapplied).toMatchObject([
    { number: 'STRANGER', status: 'held', reason: expect.any(String) },
    { number: 'BROKEN', status: 'rejected', reason: expect.any(String) },
    { number: 'ASN-1', status: 'held', original: cycle.documents[1].id },
  ]);
});

test('we are the buyer until the settings say otherwise', async () => {
  const services = await testServices();
  await receive(services, order('PO-1', { control: 41 }));
  await receive(services, receipt('PO', 41, 'A'));
  await receive(services, invoice('INV-1', 'PO-1', { control: 42 }));
  await receive(services, receipt('IN', 42, 'A', { from: 'SHOP', to: 'ACME' }));
  const view = async () => ({
    side: (await listCycles(services)).items[0].side,
    directions: (await listDocuments(services)).items.map(({ direction }) => direction).reverse(),
    ours: (await listParties(services, { q: 'cm' })).items.map(({ identifier, ours }) => [identifier, ours]),
  });

  const asBuyer = ['outbound', 'inbound', 'inbound', 'outbound'];
  expect(await view()).toEqual({ side: 'buyer', directions: asBuyer, ours: [['ACME', false]] });
  await services.settings.addOwnIdentifiers(['ACME']);
  const asSupplier = ['inbound', 'outbound', 'outbound', 'inbound'];
  expect(await view()).toEqual({ side: 'supplier', directions: asSupplier, ours: [['ACME', true]] });
});
