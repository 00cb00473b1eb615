import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readDocuments } from '../documents/read';
import { column, desk, OPERATOR, openReasons, statesOf } from '../intake/testing/desk';
import {
  change,
  fullCycle,
  invoice,
  LINES,
  order,
  receipt,
  remittance,
  response,
  shipment,
  x12,
} from '../intake/testing/x12';
import { approveCompensation, cancelCycle, failStep, finishStep, refuseCompensation, retryStep } from '../operations';
import { getCycle } from '../queries/cycle';
import { DAY } from '../time';

const read = ({ content }) => [...readDocuments(Buffer.from(content, 'latin1')).documents][0];
const actionsOf = ({ compensation }) => compensation.steps.map(({ action }) => action);

async function office(options?) {
  const installation = await desk(options);
  const { services } = installation;
  const { id: actorId } = await services.prisma.actor.create({ data: { kind: 'user', name: 'second' } });
  const second = { actorId, name: 'second', role: 'operator' };
  const reason = 'No longer needed';
  const cancel = async (key = 'PO') =>
    cancelCycle(services, OPERATOR, { cycle: (await installation.order(key)).id, reason });
  const approve = ({ id, plan }, who = second) =>
    approveCompensation(services, who, { compensation: id, plan, reason });
  const finish = ({ id }, step) => finishStep(services, second, { compensation: id, step, reason });
  const emitted = async () =>
    (await installation.feed()).flatMap(({ type, data }) =>
      /^edi\.(command\.|outgoing\.compensation)/.test(type) ? data : [],
    );
  /** Approves and finishes every plan of the order. */
  async function carryThrough(key = 'PO') {
    for (;;) {
      const { compensation } = await installation.order(key);
      if (!compensation || compensation.status === 'done') return;
      if (compensation.status === 'awaiting-approval') await approve(compensation);
      else await finish(compensation, compensation.steps.findIndex(({ status }) => status !== 'done') + 1);
    }
  }
  return {
    ...installation,
    second,
    cancel,
    approve,
    finish,
    emitted,
    carryThrough,
    po: () => installation.order('PO'),
  };
}

const billed = () => fullCycle('PO').slice(0, 4);

describe('with nothing to undo', () => {
  test('an order is CANCELLED at once, and the supplier gets an 860', async () => {
    const { send, cancel, po, emitted } = await office();
    await send(order('PO'), response('PO'));
    await cancel();
    await cancel();
    expect(await po()).toMatchObject({ state: 'CANCELLED', compensation: null, next: null });
    expect((await emitted()).map(read)).toMatchObject([
      { type: '860', purpose: 'cancel', number: 'PO', problems: [], group: { sender: 'SHOP' } },
    ]);
  });

  test.each([
    ['never went out', async ({ report }) => report('PO', 'create', undefined, 'purchase-order')],
    ['was refused', ({ send }) => send(order('PO'), response('PO', { answer: 'RJ' }))],
    ['was cancelled by an 860 of our own', ({ send }) => send(order('PO'), change('PO', { purpose: '01' }))],
  ])('nothing is sent for an order that %s', async (_, start) => {
    const installation = await office();
    await start(installation);
    await installation.cancel();
    expect([
      (await installation.po()).state,
      await installation.emitted(),
      openReasons(await installation.po()),
    ]).toEqual(['CANCELLED', [], []]);
  });
});

describe('a plan', () => {
  test('undoes what happened in reverse, is previewed, and sends nothing until a second person approves', async () => {
    const { send, cancel, po, approve, emitted } = await office();
    await send(...fullCycle('PO'));
    await cancel();
    const cycle = await po();
    expect([cycle.state, cycle.compensation.status, ...openReasons(cycle)]).toEqual([
      'CLOSED',
      'awaiting-approval',
      'approval',
    ]);
    expect(actionsOf(cycle)).toEqual([
      'request-refund',
      'cancel-invoice',
      'return-goods',
      'credit-inventory',
      'cancel-order',
    ]);
    expect(cycle.compensation.steps.map(({ amount, preview }) => [amount, preview && read(preview).type])).toEqual([
      ['500.00', null],
      ['500.00', '812'],
      [null, '180'],
      [null, null],
      [null, '860'],
    ]);
    await expect(approve(cycle.compensation, OPERATOR)).rejects.toMatchObject({ status: 403 });
    expect(await emitted()).toEqual([]);
  });

  test('runs one step at a time, each emitted once, until the order nets to zero', async () => {
    const { send, cancel, po, approve, finish, emitted, faults } = await office();
    await send(...fullCycle('PO'));
    await cancel();
    const { compensation } = await po();
    await approve(compensation);
    for (let step = 1; step <= 5; step++) {
      expect([(await po()).state, (await emitted()).length]).toEqual(['CANCELLING', step]);
      await Promise.all([finish(compensation, step), finish(compensation, step)]);
    }
    const cycle = await po();
    expect((await emitted()).map(({ action }) => action)).toEqual(actionsOf(cycle));
    expect(statesOf(cycle).slice(-3)).toEqual(['CLOSED', 'CANCELLING', 'CANCELLED']);
    expect(cycle).toMatchObject({
      escalated: false,
      compensation: { status: 'done' },
      totals: { invoiced: '0.00', paid: '0.00', balance: '0.00' },
    });
    expect([column(cycle, 'shipped'), column(cycle, 'invoiced'), await faults()]).toEqual([['0', '0'], ['0', '0'], []]);
  });

  test('that is refused leaves the order running', async () => {
    const { send, cancel, po, services, second, emitted } = await office();
    const files = fullCycle('PO');
    await send(...files.slice(0, 4));
    await cancel();
    const { id, plan } = (await po()).compensation;
    await refuseCompensation(services, second, { compensation: id, plan, reason: 'The goods are in use' });
    await send(files[4]);
    expect(await po()).toMatchObject({ state: 'CLOSED', escalated: false, compensation: { status: 'refused' } });
    expect(await emitted()).toEqual([]);
  });

  test('that a document has changed can no longer be approved', async () => {
    const { send, cancel, po, approve } = await office();
    await send(order('PO'), shipment('S', { PO: LINES }));
    await cancel();
    const seen = (await po()).compensation;
    await send(invoice('I', 'PO', 50000));
    await expect(approve(seen)).rejects.toMatchObject({ status: 409 });
    expect(actionsOf(await po())[0]).toBe('cancel-invoice');
  });

  test("credits the invoice's own amount, and only this order's share of it", async () => {
    const { send, cancel, po, carryThrough, emitted, order: orderOf } = await office();
    const [mine, theirs] = [
      [1, 'BOLT', 'EA', '10.10'],
      [1, 'NUT', 'EA', '20.20'],
    ];
    const lines = ['IT1*1*1*EA*10.10**VP*BOLT', 'REF*PO*PO', 'IT1*2*1*EA*20.20**VP*NUT', 'REF*PO*OTHER'];
    await send(
      order('PO', { lines: [mine] }),
      order('OTHER', { lines: [theirs] }),
      shipment('S', { PO: [mine], OTHER: [theirs] }),
    );
    await send(x12(810, ['BIG*20261206*I', ...lines, 'TDS*3182', 'TXI*ST*1.52']));
    await cancel();
    await carryThrough();
    const [credit, sentBack] = (await emitted()).filter(({ content }) => content).map(read);
    expect([credit.total, sentBack.lines.map(({ items }) => items)]).toEqual(['10.61', [['BOLT']]]);
    expect([(await po()).totals.balance, (await orderOf('OTHER')).totals.balance]).toEqual(['0.00', '21.21']);
  });

  test('follows for the goods that a replaced shipment notice adds', async () => {
    const { send, cancel, carryThrough, po } = await office();
    await send(order('PO'), shipment('S', { PO: [[4, 'BOLT']] }));
    await cancel();
    await carryThrough();
    await send(shipment('S', { PO: [[9, 'BOLT']] }, { purpose: '05' }));
    expect((await po()).compensation.steps[0]).toMatchObject({ action: 'return-goods', lines: [{ quantity: '5' }] });
    await carryThrough();
    expect(column(await po(), 'shipped')).toEqual(['0', '0']);
  });

  test('as the supplier issues a credit note', async () => {
    const { send, cancel, po } = await office({ settings: 'us: { identifiers: [ACME] }' });
    await send(...billed());
    await cancel();
    expect(read((await po()).compensation.steps[0].preview)).toMatchObject({
      type: '810',
      nature: 'credit-note',
      total: '500.00',
      group: { sender: 'ACME' },
    });
  });
});

describe('a step', () => {
  async function approved() {
    const installation = await office();
    await installation.send(...billed());
    await installation.cancel();
    const { compensation } = await installation.po();
    await installation.approve(compensation);
    const statuses = async () => (await installation.po()).compensation.steps.map(({ status }) => status);
    return { ...installation, compensation, statuses };
  }

  test("ends on the partner's answer, and its credit note is not counted twice", async () => {
    const { send, statuses, finish, compensation, po } = await approved();
    await send(invoice('C', 'PO', 50000, { type: 'CR', header: ['REF*OI*I-PO'] }));
    expect(await statuses()).toEqual(['done', 'running', 'pending', 'pending']);
    await send(x12(180, ['BGN*00*RMA-1*20261210', 'PRF*PO']));
    await finish(compensation, 3);
    await send(response('PO', { date: '20261230' }));
    expect((await statuses())[3]).toBe('running');
    await send(x12(865, ['BCA*00*AT*PO**1*20261201']));
    expect(await po()).toMatchObject({
      state: 'CANCELLED',
      totals: { invoiced: '0.00', credited: '500.00', balance: '0.00' },
    });
  });

  test('fails when the partner rejects its document, and can be retried', async () => {
    const { send, statuses, emitted, services, second, compensation, po } = await approved();
    await send(receipt('CD', read((await emitted())[0]).group.control, 'R'));
    expect([(await statuses())[0], (await po()).compensation.status]).toEqual(['failed', 'failed']);
    await retryStep(services, second, { compensation: compensation.id, step: 1, reason: 'Their map is mended' });
    expect([(await statuses())[0], (await emitted()).length]).toEqual(['running', 2]);
    await failStep(services, second, { compensation: compensation.id, step: 1, reason: 'Refused by phone' });
    expect(openReasons(await po())).toContain('compensation-failed');
  });

  test('has a deadline of its own', async () => {
    const { services, po, finish, compensation } = await approved();
    await services.store.fireDue(Date.now() + 15 * DAY);
    expect(openReasons(await po())).toEqual(['step-late']);
    await finish(compensation, 1);
    expect([openReasons(await po()), await services.store.fireDue(Date.now() + 13 * DAY)]).toEqual([[], 0]);
  });
});

describe("a cancelled order's invoice", () => {
  test('that is already routed is raised', async () => {
    const { send, cancel, po, approve, invoice: invoiceOf } = await office();
    await send(...billed());
    await cancel();
    await approve((await po()).compensation);
    expect(openReasons(await invoiceOf('I-PO'))).toEqual(['order-cancelled']);
  });

  test('that comes late is never routed, and opens a further plan', async () => {
    const { send, cancel, po, invoice: invoiceOf } = await office();
    await send(order('PO'));
    await cancel();
    await send(shipment('S', { PO: LINES }), invoice('I', 'PO', 50000));
    const cycle = await po();
    expect([cycle.state, (await invoiceOf('I')).state, ...actionsOf(cycle)]).toEqual([
      'CANCELLED',
      'BusinessRejected',
      'cancel-invoice',
      'return-goods',
      'credit-inventory',
    ]);
  });
});

test('wherever a cancellation falls among the documents, quantities and money net to zero once the plans are done', async () => {
  const { send, cancel, carryThrough, order: orderOf, faults, emitted } = await office();
  const documents = (key) => [
    response(key),
    shipment(`S1${key}`, { [key]: [[4, 'BOLT']] }),
    shipment(`S2${key}`, { [key]: [[6, 'BOLT'], LINES[1]] }),
    invoice(`I1${key}`, key, 20000, { lines: [LINES[0]] }),
    invoice(`I2${key}`, key, 30000, { lines: [LINES[1]] }),
    invoice(`C${key}`, key, 2500, { lines: [], type: 'CR', header: [`REF*OI*I2${key}`] }),
    remittance(`R1${key}`, '196.00', [`RMR*IV*I1${key}**196.00*200.00*4.00`]),
    remittance(`R2${key}`, '100.00', [`RMR*IV*I2${key}**100.00`]),
  ];
  const moves = fc.shuffledSubarray([...documents('').keys(), 'carry through', 'carry through']);
  let run = 0;
  await fc.assert(
    fc.asyncProperty(moves, fc.nat(10), fc.boolean(), async (sequence, place, byDocument) => {
      const key = `PO${++run}`;
      const files = documents(key);
      await send(order(key));
      for (const move of sequence.toSpliced(place, 0, 'cancel')) {
        if (move === 'cancel') await (byDocument ? send(change(key, { purpose: '01' })) : cancel(key));
        else await (move === 'carry through' ? carryThrough(key) : send(files[move]));
      }
      await carryThrough(key);
      const cycle = await orderOf(key);
      // A credit note for an invoice that never came is all that can be left.
      const stray = sequence.includes(5) && !sequence.includes(3) && !sequence.includes(4) ? '-25.00' : '0.00';
      expect(cycle).toMatchObject({
        state: 'CANCELLED',
        totals: { invoiced: stray, paid: '0.00', discount: '0.00', balance: stray },
      });
      expect([...column(cycle, 'shipped'), ...column(cycle, 'invoiced')]).toEqual(['0', '0', '0', '0']);
    }),
    { seed: 860, numRuns: 40, endOnFailure: true },
  );
  for (const { content } of await emitted()) if (content) expect(read({ content }).problems).toEqual([]);
  expect(await faults()).toEqual([]);
});

test("a user's definition declares how its own steps are undone", async () => {
  const trip = `
states: [NEW, FLIGHT, HOTEL, DONE, UNDOING, CALLED_OFF]
transitions:
  NEW -> FLIGHT: on book flight
  FLIGHT -> HOTEL: on book hotel
  HOTEL -> DONE: on travel
  (any) -> CALLED_OFF: on cancel
compensation:
  during: UNDOING
  undo: { FLIGHT: release-seat, HOTEL: release-room }
`;
  const { report, services, approve, finish, emitted } = await office({ processes: { trip } });
  for (const step of ['book flight', 'book hotel']) await report('T', step, undefined, 'trip');
  const { cycle: id } = await report('T', 'cancel', { reason: 'Ill' }, 'trip');
  const { compensation } = await getCycle(services, id);
  await approve(compensation);
  expect((await report('T', 'travel', undefined, 'trip')).status).toBe('rejected');
  for (const step of [1, 2]) await finish(compensation, step);
  expect((await emitted()).map(({ action }) => action)).toEqual(['release-room', 'release-seat']);
  expect(statesOf(await getCycle(services, id)).slice(-2)).toEqual(['UNDOING', 'CALLED_OFF']);
});
