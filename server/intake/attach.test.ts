import { expect, test } from 'vitest';
import { attachDocument, attachHeldEvent, dismissDocument, dismissFile, resolveInvoice } from '../operations';
import { listInbox } from '../queries/inbox';
import { listQueue } from '../queries/queue/list';
import { column, desk, OPERATOR } from './testing/desk';
import { invoice, LINES, order, receipt, remittance, response, shipment } from './testing/x12';

async function office() {
  const it = await desk();
  const inbox = async () => (await listInbox(it.services)).items;
  const attach = async ({ id }, key, more = {}) =>
    attachDocument(it.services, OPERATOR, { id, cycle: (await it.order(key)).id, reason: 'A typo', ...more });
  const dismiss = ({ id }) => dismissDocument(it.services, OPERATOR, { document: id, reason: 'Not ours' });
  return { ...it, inbox, attach, dismiss };
}
const shipped = (key) => [order(key), response(key), shipment(`S-${key}`, { [key]: LINES })];

test('an attached response confirms the chosen order, which records who attached it and why', async () => {
  const it = await office();
  const held = await it.send(order('PO-1234'), response('PO-1243'));
  await it.attach(held, 'PO-1234');
  const cycle = await it.order('PO-1234');
  expect(cycle.state).toBe('CONFIRMED');
  expect(cycle.events.at(-2)).toMatchObject({
    by: 'command line',
    data: { note: 'Attached 855 PO-1243, which cites PO-1243: A typo' },
  });
  expect(await it.document(held)).toMatchObject({ status: 'applied', cycles: [cycle.id], decisions: [] });
  await expect(it.attach(held, 'PO-1234')).rejects.toMatchObject({ status: 409 });

  await it.send(order('PO-1243'));
  expect((await it.order('PO-1243')).state).toBe('SENT');
  await it.send(response('PO-1243', { date: '20261209' }));
  expect((await it.order('PO-1243')).state).toBe('CONFIRMED');
  expect(await it.inbox()).toEqual([]);
  expect(await it.faults()).toEqual([]);
});

test('of two operators who attach one document at once, one is refused', async () => {
  const it = await office();
  const held = await it.send(order('A-1'), order('A-2'), response('A-3'));
  const outcomes = await Promise.allSettled([it.attach(held, 'A-1'), it.attach(held, 'A-2')]);
  expect(outcomes.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
  expect((await it.document(held)).cycles).toHaveLength(1);
});

test('attaching is refused across the test flag and to another process, and changes nothing', async () => {
  const it = await office();
  const held = await it.send(...shipped('PO-1'), invoice('I-1', 'PO-1', 50000), response('PO-2', { test: true }));
  await expect(it.attach(held, 'PO-1')).rejects.toThrow('The document is flagged as a test, and the cycle is not.');
  await expect(it.attach(held, 'PO-1', { cycle: (await it.invoice('I-1')).id })).rejects.toThrow('inbound-invoice');
  expect(await it.inbox()).toMatchObject([{ id: held.id, waiting: [{ suggestions: [] }] }]);
});

const followers = {
  'a remittance': () => remittance('R-1', '500.00', ['RMR*IV*I-1**500.00']),
  'a remittance that repeats the typo': () => remittance('R-1', '500.00', ['RMR*IV*I-1**500.00', 'REF*PO*PO-21']),
};
for (const [name, payment] of Object.entries(followers)) {
  test.each(['before', 'after'])(`${name} and a 997 follow their invoice, %s it is attached`, async (when) => {
    const it = await office();
    const held = await it.send(...shipped('PO-12'), invoice('I-1', 'PO-21', 50000, { control: 77 }));
    expect((await it.invoice('I-1')).state).toBe('SemanticallyValid');
    const later = () => it.send(payment(), receipt('IN', 77, 'A', { from: 'SHOP', to: 'ACME' }));
    if (when === 'before') await later();
    await it.attach(held, 'PO-12');
    expect((await it.invoice('I-1')).state).toBe('Routed');
    if (when === 'after') await later();

    const cycle = await it.order('PO-12');
    expect(cycle).toMatchObject({ state: 'CLOSED', totals: { paid: '500.00' } });
    expect(cycle.documents.map(({ type }) => type)).toContain('997');
    expect(await it.inbox()).toEqual([]);
  });
}

test.each(['PO-21', 'PO-12'])('a replacement that cites %s revises the order of the attached one', async (cited) => {
  const it = await office();
  await it.attach(await it.send(order('PO-12'), shipment('S-1', { 'PO-21': LINES })), 'PO-12');
  await it.send(shipment('S-1', { [cited]: [[7, 'BOLT']] }, { purpose: '05', date: '20261206' }));
  expect(column(await it.order('PO-12'), 'shipped')).toEqual(['7', '0']);
  expect(await it.inbox()).toEqual([]);
});

test('of a document with several waiting parts, the one that is named is attached', async () => {
  const it = await office();
  const parts = { 'PO-21': [[3, 'BOLT']], 'PO-43': [[2, 'NUT']] };
  const held = await it.send(order('PO-12'), order('PO-34'), shipment('S-1', parts));
  expect((await it.inbox())[0].reasons).toEqual([
    'No purchase order PO-21 is known yet',
    'No purchase order PO-43 is known yet',
  ]);
  await expect(it.attach(held, 'PO-12')).rejects.toThrow('"PO-21", "PO-43"');
  await it.attach(held, 'PO-12', { cites: 'PO-21' });
  // The ledger takes one part of a document, and the second must not vanish as a duplicate.
  await expect(it.attach(held, 'PO-12')).rejects.toThrow('already has');
  await it.attach(held, 'PO-34');
  expect(column(await it.order('PO-12'), 'shipped')).toEqual(['3', '0']);
  expect(column(await it.order('PO-34'), 'shipped')).toEqual(['0', '2']);
});

test('a payment for an unknown invoice, or for nothing, can be attached', async () => {
  const it = await office();
  await it.send(...shipped('PO-1'), invoice('INV-56', 'PO-1', 50000));
  const mistyped = await it.send(remittance('R-1', '300.00', ['RMR*IV*INV-65**300.00']));
  const bare = await it.send(remittance('R-2', '200.00', []));
  expect((await it.inbox())[0].waiting[0].suggestions).toMatchObject([
    {
      key: 'PO-1',
      cause: 'transposed',
      french: {
        why: 'Il contient le document INV-56. Deux caractères du numéro sont intervertis, entre les mêmes parties',
      },
    },
  ]);
  await it.attach(mistyped, 'PO-1');
  await it.attach(bare, 'PO-1');
  expect((await it.order('PO-1')).totals).toMatchObject({ paid: '500.00', balance: '0.00' });
  expect(await it.inbox()).toEqual([]);
});

test('an acknowledgment with a wrong control number answers the document of the chosen order', async () => {
  const it = await office();
  const sent = await it.send(order('PO-1'));
  await expect(it.attach(await it.send(receipt('IN', 8, 'A')), 'PO-1')).rejects.toThrow('has no document');
  const held = await it.send(receipt('PO', 9, 'A'));
  await it.attach(held, 'PO-1');
  expect((await it.document(sent)).answer).toMatchObject({ document: held.id, verdict: 'accepted' });
  expect((await it.document(held)).cycles).toEqual(sent.cycles);
});

test('a remembered alias releases the others that were held for it', async () => {
  const it = await office();
  const from = 'ACME-WEST';
  const held = await it.send(order('PO-1'), order('PO-2'), response('PO-2', { from }), response('PO-1', { from }));
  expect((await it.inbox())[1].waiting[0].suggestions[0]).toMatchObject({ cause: 'unknown-alias', remembers: [from] });
  await it.attach(held, 'PO-1');
  expect((await it.order('PO-2')).state).toBe('CONFIRMED');
  expect(await it.send(shipment('S-1', { 'PO-1': LINES }, { from }))).toMatchObject({ status: 'applied' });
});

test('a remembered alias releases a payment that cites only its invoice', async () => {
  const it = await office();
  const to = 'ACME-WEST';
  await it.send(...shipped('PO-1'), invoice('I-1', 'PO-1', 50000), order('PO-2'));
  await it.send(remittance('R-1', '500.00', ['RMR*IV*I-1**500.00'], { to }));
  await it.attach(await it.send(response('PO-2', { from: to })), 'PO-2');
  expect((await it.order('PO-1')).state).toBe('CLOSED');
});

test('only an admin gives our own company an alias by attaching', async () => {
  const it = await office();
  await it.services.settings.addOwnIdentifiers(['SHOP']);
  const aliases = () => it.services.prisma.partyAlias.count({ where: { identifier: 'SHOP-WEST' } });
  const held = await it.send(order('PO-1'), order('PO-2'), response('PO-1', { to: 'SHOP-WEST' }));
  await it.attach(held, 'PO-1', { remember: true });
  expect([(await it.order('PO-1')).state, await aliases()]).toEqual(['CONFIRMED', 0]);

  const { id } = await it.send(response('PO-2', { to: 'SHOP-WEST' }));
  const cycle = (await it.order('PO-2')).id;
  await attachDocument(it.services, { ...OPERATOR, role: 'admin' }, { id, cycle, reason: 'Our branch' });
  expect(await aliases()).toBe(1);
});

test('no alias is remembered when the operator says so, nor ever of reversed or known parties', async () => {
  const it = await office();
  await it.send(order('PO-1'), order('PO-2'), order('PO-3'), order('X-9', { to: 'RIVAL' }));
  const aliases = await it.services.prisma.partyAlias.count();
  await it.attach(await it.send(response('PO-1', { from: 'ACME-WEST' })), 'PO-1', { remember: false });
  for (const [key, parties] of Object.entries({ 'PO-2': { from: 'SHOP', to: 'ACME' }, 'PO-3': { from: 'RIVAL' } })) {
    const held = await it.send(response(key, parties));
    await expect(it.attach(held, key, { remember: true })).rejects.toThrow('cannot be remembered');
    await it.attach(held, key);
    expect((await it.order(key)).state).toBe('CONFIRMED');
  }
  expect(await it.services.prisma.partyAlias.count()).toBe(aliases);
});

test('an attached event applies once, though it is sent again', async () => {
  const it = await office();
  const { cycles } = await it.send(order('PO-12'));
  const target = { process: 'purchase-order', key: 'PO-012', test: false };
  const event = { name: 'receive 855', at: Date.now() };
  const request = { id: 'e-1', actorId: OPERATOR.actorId, receivedAt: event.at, target, event };
  await it.services.store.submit([request]);
  const [item] = await it.inbox();
  expect(item).toMatchObject({ kind: 'event', waiting: [{ suggestions: [{ cause: 'leading-zeros' }] }] });
  await attachHeldEvent(it.services, OPERATOR, { id: item.id, cycle: cycles[0], reason: 'A zero too many' });
  expect(await it.services.store.submit([request])).toMatchObject([{ status: 'duplicate', state: 'CONFIRMED' }]);
  expect(await it.inbox()).toEqual([]);
});

test('a dismissed invoice is rejected for good, whether it was held or rejected', async () => {
  const it = await office();
  await it.dismiss(await it.send(order('PO-1'), invoice('I-1', 'PO-9', 50000)));
  await it.dismiss(await it.send(invoice('I-2', 'PO-1', 50000, { count: 99 })));
  for (const number of ['I-1', 'I-2']) {
    expect(await it.invoice(number)).toMatchObject({ state: 'Abandoned', escalated: false });
    expect((await it.invoice(number)).documents).toMatchObject([{ status: 'dismissed' }]);
  }
  expect(await it.inbox()).toEqual([]);
});

test('an invoice that is rejected for good on its cycle leaves the inbox', async () => {
  const it = await office();
  await it.send(order('PO-1'), invoice('I-1', 'PO-9', 50000));
  await resolveInvoice(it.services, OPERATOR, { cycle: (await it.invoice('I-1')).id, way: 'reject', reason: 'No' });
  expect(await it.inbox()).toEqual([]);
});

test('dismissing a conflicting invoice leaves the first one running, and closes the escalations', async () => {
  const it = await office();
  await it.send(...shipped('PO-1'), invoice('I-1', 'PO-1', 50000));
  await it.dismiss(await it.send(invoice('I-1', 'PO-1', 50000, { date: '20261207' })));
  expect(await it.invoice('I-1')).toMatchObject({ state: 'Routed', escalated: false });
  expect(await it.order('PO-1')).toMatchObject({ state: 'INVOICED', escalated: false });
  expect(await it.inbox()).toEqual([]);
});

test('a dismissed remittance pays no invoice that comes later', async () => {
  const it = await office();
  await it.dismiss(await it.send(...shipped('PO-1'), remittance('R-1', '500.00', ['RMR*IV*I-1**500.00'])));
  await it.send(invoice('I-1', 'PO-1', 50000));
  expect((await it.invoice('I-1')).events.map(({ event }) => event)).not.toContain('payment');
});

test('a dismissed file leaves the inbox and the count, and a readable one cannot be dismissed', async () => {
  const it = await office();
  const dismiss = ({ id }) => dismissFile(it.services, OPERATOR, { file: id, reason: 'A shopping list' });
  await dismiss(await it.receive(Buffer.from('eggs, milk')));
  expect(await it.inbox()).toEqual([]);
  expect((await listQueue(it.services, OPERATOR, { reason: 'unreadable' })).items).toEqual([]);
  await expect(dismiss(await it.receive(order('PO-1')))).rejects.toMatchObject({ status: 409 });
});
