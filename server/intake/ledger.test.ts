import { describe, expect, test } from 'vitest';
import { acceptDocument, resolveEscalation } from '../operations';
import { column, desk, OPERATOR, openReasons, statesOf } from './testing/desk';
import { ordchg, orders, ordrsp } from './testing/edifact';
import { change, fullCycle, invoice, LINES, order, remittance, response, shipment, x12 } from './testing/x12';

const shipped = () => [order('PO'), shipment('S', { PO: LINES })];
const billed = () => [...shipped(), invoice('I', 'PO', 50000)];

async function given(...files) {
  const installation = await desk();
  const last = await installation.send(...files);
  return { ...installation, last, cycle: await installation.order('PO'), again: () => installation.order('PO') };
}

describe('quantities', () => {
  test('a part shipment leaves the order CONFIRMED, and implies the confirmation', async () => {
    const { cycle } = await given(order('PO', { lines: [LINES[0]] }), shipment('S', { PO: [[4, 'BOLT']] }));
    expect(cycle).toMatchObject({ state: 'CONFIRMED', progress: '4 of 10 shipped', next: { step: 'receive 856' } });
    expect(cycle.history.at(-1).note).toBe('Implied by 856 S: no confirmation came');
  });

  test('an invoice before the shipment waits, and the shipment carries the order on to INVOICED', async () => {
    const { cycle, send, again } = await given(order('PO'), invoice('I', 'PO', 50000));
    expect(cycle.state).toBe('CONFIRMED');
    await send(shipment('S', { PO: LINES }), response('PO'));
    expect(statesOf(await again()).slice(-3)).toEqual(['CONFIRMED', 'SHIPPED', 'INVOICED']);
  });

  test('the quantity that the supplier confirms is the one awaited', async () => {
    const body = ['PO1*1*10*EA*20**VP*BOLT', 'ACK*IQ*8*EA', 'PO1*2*4*EA*75**VP*NUT', 'ACK*IR'];
    const { cycle } = await given(
      order('PO'),
      response('PO', { answer: 'AC', body }),
      shipment('S', { PO: [[8, 'BOLT']] }),
    );
    expect([cycle.state, column(cycle, 'ordered'), column(cycle, 'confirmed')]).toEqual([
      'SHIPPED',
      ['10', '4'],
      ['8', '0'],
    ]);
  });

  test('lines match by number where there is no item, and by item where the numbering is its own', async () => {
    const items = ['HL*3*2*I', 'LIN*1*VP*NUT', 'SN1**4*EA', 'HL*4*2*I', 'SN1*001*3*EA'];
    const { cycle } = await given(
      order('PO'),
      x12(856, ['BSN*00*S*20261205*0900', 'HL*1**S', 'HL*2*1*O', 'PRF*PO', ...items]),
    );
    expect(column(cycle, 'shipped')).toEqual(['3', '4']);
  });

  test('more than was ordered is raised, even on a closed order', async () => {
    const { cycle } = await given(...fullCycle('PO'), shipment('AGAIN', { PO: LINES }));
    expect(cycle.escalations).toMatchObject([{ open: true, detail: 'Line 1 has 20 shipped, of 10 ordered' }]);
  });

  test('one item on two lines fills them in turn', async () => {
    const { cycle } = await given(
      order('PO', {
        lines: [
          [5, 'BOLT'],
          [5, 'BOLT'],
        ],
      }),
      shipment('S', { PO: [[7, 'BOLT']] }),
    );
    expect(column(cycle, 'shipped')).toEqual(['5', '2']);
  });

  test('eaches count towards cases where the pack is given', async () => {
    const cases = x12(850, ['BEG*00*SA*PO**20261201', 'PO1*1*1*CA*24**VP*BOLT', 'PO4*12']);
    const { cycle } = await given(
      cases,
      ...['S1', 'S2', 'S3'].map((number) => shipment(number, { PO: [[4, 'BOLT']] })),
    );
    expect([cycle.state, ...column(cycle, 'shipped')]).toEqual(['SHIPPED', '1']);
  });

  test('units that cannot be compared, and items never ordered, go to a person and complete nothing', async () => {
    const { cycle } = await given(
      order('PO'),
      shipment('S', {
        PO: [
          [10, 'BOLT', 'CA'],
          [4, 'SCREW'],
        ],
      }),
    );
    expect([cycle.state, ...openReasons(cycle)]).toEqual(['CONFIRMED', 'not-comparable', 'unordered-item']);
  });
});

describe('revisions', () => {
  test('a raised quantity reopens a closed order, on the record', async () => {
    const { cycle } = await given(...fullCycle('PO'), change('PO', { body: ['POC*1*QI*15*15*EA*20**VP*BOLT'] }));
    expect(cycle).toMatchObject({ state: 'CONFIRMED', progress: '14 of 19 shipped' });
    expect(cycle.history.slice(-2)).toMatchObject([
      { state: 'CLOSED' },
      { state: 'CONFIRMED', note: 'No longer shipped' },
    ]);
  });

  test('changes count by their sequence, not by their arrival', async () => {
    const to = (sequence, quantity) =>
      change('PO', { sequence, body: [`POC*1*QI*${quantity}*${quantity}*EA*20**VP*BOLT`] });
    expect(column((await given(order('PO'), to(10, 30), to(9, 20))).cycle, 'ordered')).toEqual(['30', '4']);
  });

  test('a cancelled shipment no longer counts', async () => {
    const { cycle, last } = await given(...shipped(), response('PO'), shipment('S', {}, { purpose: '01' }));
    expect([last.status, cycle.state, ...column(cycle, 'shipped')]).toEqual(['applied', 'CONFIRMED', '0', '0']);
  });

  test('a replacement that drops an order takes the goods off that order', async () => {
    const both = shipment('S', { PO: LINES, OTHER: LINES });
    const { cycle } = await given(
      order('PO'),
      order('OTHER'),
      both,
      shipment('S', { OTHER: LINES }, { purpose: '05' }),
    );
    expect(cycle.state).toBe('SENT');
  });

  test('a replaced invoice counts once', async () => {
    const { cycle } = await given(
      ...billed(),
      invoice('I', 'PO', 48000, { purpose: '05', lines: [[9, 'BOLT', 'EA', '20.00'], LINES[1]] }),
    );
    expect([cycle.totals.invoiced, ...column(cycle, 'invoiced')]).toEqual(['480.00', '9', '4']);
  });

  test('the later of two responses stands, whichever comes first', async () => {
    const { cycle } = await given(order('PO'), response('PO', { date: '20261204' }), response('PO', { answer: 'RJ' }));
    expect(cycle.state).toBe('CONFIRMED');
  });
});

describe('refusal and cancellation', () => {
  test('a refused order is REJECTED, and a person hears of it', async () => {
    const { cycle } = await given(order('PO'), response('PO', { answer: 'RJ' }));
    expect([cycle.state, cycle.next, ...openReasons(cycle)]).toEqual(['REJECTED', null, 'order-refused']);
  });

  test('an ORDRSP that refuses a change leaves the accepted order standing', async () => {
    const { cycle } = await given(
      orders('PO'),
      ordrsp('PO', 29, '20261202'),
      ordchg('PO', 12),
      ordrsp('PO', 27, '20261204'),
    );
    expect([cycle.state, ...openReasons(cycle)]).toEqual(['CONFIRMED', 'change-refused']);
  });

  test('a refusal and a shipment contradict each other', async () => {
    const { cycle } = await given(order('PO'), response('PO', { answer: 'RJ' }), shipment('S', { PO: LINES }));
    expect(openReasons(cycle)).toEqual(['contradiction']);
  });

  test('a cancelling 860 ends an order that has nothing to undo', async () => {
    expect((await given(order('PO'), response('PO'), change('PO', { purpose: '01' }))).cycle.state).toBe('CANCELLED');
  });
});

describe('money', () => {
  test('instalments leave the order INVOICED until the last', async () => {
    const { cycle, send, again } = await given(...billed(), remittance('R1', '200.00', ['RMR*IV*I**200.00']));
    expect(cycle).toMatchObject({
      state: 'INVOICED',
      progress: '200.00 of 500.00 paid',
      totals: { balance: '300.00' },
    });
    await send(remittance('R2', '300.00', ['RMR*IV*I**300.00']));
    expect((await again()).state).toBe('CLOSED');
  });

  test.each([
    ['a credit note', { type: 'CR' }, 8000],
    ['a negative invoice', {}, -8000],
  ])('%s of 80.00 leaves 420.00', async (_, options, cents) => {
    const { cycle } = await given(...billed(), invoice('C', 'PO', cents, { lines: [], ...options }));
    expect(cycle.totals).toMatchObject({ invoiced: '420.00', credited: '80.00', balance: '420.00' });
  });

  test('a negative credit note goes to an operator, and counts as written once accepted', async () => {
    const { cycle, last, services, again } = await given(
      ...billed(),
      invoice('C', 'PO', -8000, { lines: [], type: 'CR' }),
    );
    expect([last.status, cycle.totals.balance, ...openReasons(cycle)]).toEqual(['held', '500.00', 'ambiguous-credit']);
    await acceptDocument(services, OPERATOR, { document: last.id, reason: 'The supplier confirmed' });
    const accepted = await again();
    expect([accepted.totals.balance, ...openReasons(accepted)]).toEqual(['580.00']);
  });

  test('a deduction is never shown as paid, and reopens the order when disputed', async () => {
    const short = remittance('R', '390.00', ['RMR*IV*I**390.00*500.00*10.00', 'ADX*-100.00*04']);
    const { cycle, services, again } = await given(...billed(), short);
    expect(cycle).toMatchObject({
      state: 'CLOSED',
      progress: '390.00 of 500.00 paid, 10.00 discount, 100.00 deducted',
    });
    const [{ reason, subject }] = cycle.escalations;
    await resolveEscalation(services, OPERATOR, {
      cycle: cycle.id,
      reason,
      subject,
      note: 'Goods were whole',
      decision: 'dispute',
    });
    expect(await again()).toMatchObject({
      state: 'INVOICED',
      escalated: false,
      totals: { paid: '390.00', deducted: '0.00', balance: '100.00' },
    });
  });

  test('currencies never add', async () => {
    const { cycle } = await given(
      ...billed(),
      remittance('R', '500.00', ['RMR*IV*I**500.00'], { header: ['CUR*PR*EUR'] }),
    );
    expect([cycle.state, cycle.totals.paid, ...openReasons(cycle)]).toEqual(['INVOICED', '0.00', 'other-currency']);
  });

  test("the supplier's 812 credits the invoice, and the buyer's is only a claim", async () => {
    const adjustment = (number, flag, options) => x12(812, [`BCD*20261210*${number}*A*3000*${flag}**I`], options);
    const { cycle } = await given(
      ...billed(),
      adjustment('A1', 'C'),
      adjustment('A2', 'D', { from: 'SHOP', to: 'ACME' }),
    );
    expect([cycle.totals.balance, ...openReasons(cycle)]).toEqual(['470.00', 'adjustment']);
  });

  test("payment is due by the invoice's terms", async () => {
    const { cycle } = await given(
      ...shipped(),
      invoice('I', 'PO', 50000, { date: '20981206', header: ['ITD*01*3*****45'] }),
    );
    expect(cycle.next).toEqual({ step: 'send 820', deadline: '2099-01-20T23:59:59.000Z' });
  });
});
