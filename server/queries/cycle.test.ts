import { expect, test } from 'vitest';
import { desk, OPERATOR } from '../intake/testing/desk';
import { fullCycle, invoice, LINES, order, shipment } from '../intake/testing/x12';
import { addNote, cancelCycle, resolveInvoice } from '../operations';
import { listCycles } from './cycles';
import { search } from './search';

const overpriced = (key) => [
  order(key, { lines: [[10, 'BOLT', 'EA', '5.00']] }),
  shipment(`S-${key}`, { [key]: [[10, 'BOLT']] }),
  invoice(`I-${key}`, key, 6000, { lines: [[10, 'BOLT', 'EA', '6.00']] }),
];

test('an invoice offers the ways out of its state, and none once it is given up', async () => {
  const { services, send, invoice: invoiceOf } = await desk();
  await send(...overpriced('PO'));
  const rejected = await invoiceOf('I-PO');
  expect(rejected.actions).toEqual({
    postpone: 'BusinessRejected',
    retry: 'SemanticallyValid',
    accept: 'BusinessValid',
    reject: 'Abandoned',
  });
  expect((await search(services, { q: 'I-PO' })).items[0].answer).toMatch(
    /^Invoice I-PO is rejected .+ \(status BusinessRejected since .+ UTC\)\. Order PO, .+\. The next step is with .+: a corrected invoice/,
  );
  await resolveInvoice(services, OPERATOR, { cycle: rejected.id, way: 'reject', reason: 'Not ours' });
  expect(Object.keys((await invoiceOf('I-PO')).actions)).toEqual(['postpone']);
});

test('an order offers only what can be done now', async () => {
  const { services, send, order: orderOf } = await desk();
  await send(order('PO'));
  expect((await orderOf('PO')).actions).toEqual({ cancel: 'CANCELLED', postpone: 'SENT', waive: 'CONFIRMED' });
  await send(shipment('S', { PO: [LINES[0]] }));
  const { id, actions } = await orderOf('PO');
  expect(actions).toMatchObject({ cancel: 'CONFIRMED', 'close-short': 'SHIPPED' });
  await cancelCycle(services, OPERATOR, { cycle: id, reason: 'Too late' });
  const asked = await orderOf('PO');
  expect(asked.actions.cancel).toBeUndefined();
  expect(asked.answer).toContain('Its cancellation awaits approval');
});

test('approvals and invoices in error have their lists, whatever a note says', async () => {
  const { services, send, order: orderOf, invoice: invoiceOf } = await desk();
  await send(...overpriced('A'), ...overpriced('B'), ...fullCycle('C'));
  await cancelCycle(services, OPERATOR, { cycle: (await orderOf('C')).id, reason: 'Too late' });
  await addNote(services, OPERATOR, { cycle: (await invoiceOf('I-A')).id, note: '"status":"awaiting-approval"' });
  const keys = async (filter) => (await listCycles(services, filter)).items.map(({ key }) => key);
  expect(await keys({ approval: true })).toEqual(['C']);
  expect(await keys({ process: 'inbound-invoice', phase: 'error', test: false })).toEqual(['I-B', 'I-A']);
  expect(await keys({ phase: 'done', escalated: true })).toEqual(['C']);
});
