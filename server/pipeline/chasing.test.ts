import { describe, expect, test } from 'vitest';
import { desk, OPERATOR, openReasons, statesOf } from '../intake/testing/desk';
import {
  fullCycle,
  interchange,
  invoice,
  LINES,
  order,
  receipt,
  remittance,
  response,
  shipment,
  x12,
} from '../intake/testing/x12';
import { addNote, closeShort, postponeDeadline, resolveEscalation, waiveStep } from '../operations';
import { daysAfter } from '../processes/calendar';
import { DEFAULT_PROFILE } from '../processes/profile';
import { readMaskedFeed } from '../queries/masked-feed';
import { DAY, HOUR } from '../time';

const AS_SUPPLIER = { settings: 'us: { identifiers: [ACME] }' };

async function trading(profile?, options?) {
  const installation = await desk(options);
  if (profile) await installation.setProfile(options === AS_SUPPLIER ? 'SHOP' : 'ACME', profile);
  const pass = (ms) => installation.services.store.fireDue(Date.now() + ms + 1000);
  const raised = async () =>
    (await installation.feed()).flatMap(({ type, data }) =>
      type.startsWith('edi.escalation.') ? `${data.reason} ${data.level} ${data.audience}` : [],
    );
  return { ...installation, pass, raised, po: () => installation.order('PO') };
}

describe('the ladder', () => {
  test('reminds the partner on day 7, tells an operator on day 14 and opens a ticket on day 30', async () => {
    const { send, pass, raised, po, feed, faults } = await trading({});
    await send(order('PO'));
    for (const day of [6, 7, 13, 14, 29, 30, 90]) await pass(day * DAY);
    expect(await raised()).toEqual(['no-855 1 partner', 'no-855 2 operator', 'no-855 3 ticket']);
    expect((await feed({ type: 'edi.escalation.po.unconfirmed' })).map(({ data }) => data.partner)).toEqual([
      'ACME',
      undefined,
      undefined,
    ]);
    await send(response('PO'));
    expect([openReasons(await po()), await faults()]).toEqual([[], []]);
  });

  test('moves with a deadline that is postponed twice, and only the last counts', async () => {
    const { send, pass, raised, po, services } = await trading();
    const { cycles } = await send(order('PO'));
    await pass(7 * DAY);
    for (const days of [10, 20])
      await postponeDeadline(services, OPERATOR, {
        cycle: cycles[0],
        until: new Date(Date.now() + days * DAY),
        reason: 'Holidays',
      });
    expect(openReasons(await po())).toEqual([]);
    expect(await pass(19 * DAY)).toBe(0);
    for (const day of [20, 27]) await pass(day * DAY);
    expect(await raised()).toEqual(['no-855 1 partner', 'no-855 1 partner', 'no-855 2 operator']);
  });

  test("can end by asking for the order's cancellation", async () => {
    const { send, pass, po } = await trading({ cancelWhenLate: ['confirmation'] });
    await send(order('PO'));
    await pass(30 * DAY);
    expect((await po()).history.at(-1)).toMatchObject({ state: 'CANCELLED', note: 'The deadline of SENT has passed' });
  });

  test('tells nobody, and cancels nothing, for deadlines that had passed when an order was back-filled', async () => {
    const { receive, pass, po, feed } = await trading({ cancelWhenLate: ['confirmation'], resends: 2 });
    await receive(order('PO', { date: '20200301' }), { backfill: true });
    await pass(0);
    expect(await po()).toMatchObject({ state: 'SENT', escalations: [{ reason: 'no-855', level: 3 }] });
    expect((await feed()).filter(({ type, data }) => !data.backfill || type.startsWith('edi.outgoing'))).toEqual([]);
  });
});

describe('a deadline', () => {
  test("is the requested delivery, to the end of the partner's day", async () => {
    const { send, po } = await trading({
      timeZone: 'America/Los_Angeles',
      deadlines: { shipment: { days: 5, businessDays: false, from: 'order' } },
    });
    await send(x12(850, ['BEG*00*SA*PO**20261201', 'DTM*002*20990715', 'PO1*1*10*EA*20**VP*BOLT']), response('PO'));
    expect((await po()).next.deadline).toBe('2099-07-16T06:59:59.000Z');
  });

  test("is else the partner's, which may count from the order", async () => {
    const { receive, po } = await trading({ deadlines: { invoice: { days: 30, businessDays: false, from: 'order' } } });
    for (const bytes of [order('PO', { date: '20261101' }), shipment('S', { PO: LINES })])
      await receive(bytes, { backfill: true });
    expect((await po()).next).toEqual({ step: 'receive 810', deadline: '2026-12-01T12:00:00.000Z' });
  });

  test.each([
    ['over a change of the clocks', '2027-03-25T09:00:00Z', 7, false, '2027-04-01T08:00:00.000Z'],
    ['in business days, over a weekend and a holiday', '2027-07-09T09:00:00Z', 3, true, '2027-07-15T09:00:00.000Z'],
    ["from the partner's day and not from UTC's", '2027-01-07T23:30:00Z', 1, true, '2027-01-10T23:30:00.000Z'],
  ])('counts %s', (_, start, days, businessDays, expected) => {
    const terms = { ...DEFAULT_PROFILE, timeZone: 'Europe/Paris', holidays: ['2027-07-14'] };
    expect(new Date(daysAfter(Date.parse(start), { days, businessDays }, terms)).toISOString()).toBe(expected);
  });
});

describe('an order that is not acknowledged', () => {
  const resends = async (feed) => (await feed({ type: 'edi.outgoing.resend' })).map(({ data }) => data.content);

  test('is sent again byte for byte, as often as the profile says', async () => {
    const { send, pass, feed } = await trading({ resends: 2 });
    const bytes = order('PO');
    await send(bytes);
    expect(await pass(HOUR - 5000)).toBe(0);
    for (const hours of [1, 2, 3, 4]) await pass(hours * HOUR);
    expect((await resends(feed)).map((content) => content.trimEnd())).toEqual(
      Array(2).fill(bytes.toString().trimEnd()),
    );
  });

  test('shows no password to those who read the feed', async () => {
    const { send, pass, feed, services } = await trading({ resends: 1 });
    await send(Buffer.from(String(order('PO')).replace(/\*00\* {10}\*ZZ/, '*01*OPENSESAME*ZZ')));
    await pass(HOUR);
    const [shown] = (await readMaskedFeed(services, { type: 'edi.outgoing.resend' })).items;
    expect(
      [(await resends(feed))[0], shown.data.content].map((content) => [
        /OPENSESAME/.test(content),
        /BEG/.test(content),
      ]),
    ).toEqual([
      [true, true],
      [false, true],
    ]);
  });

  test('goes once an hour with all the orders of its interchange, and not once one of them is cancelled', async () => {
    const { send, pass, feed, report, services, order: orderOf } = await trading({ resends: 3 });
    const set = (key) => [`ST*850*000${key}`, `BEG*00*SA*${key}**20261201`, 'PO1*1*1*EA*1**VP*BOLT', `SE*4*000${key}`];
    await send(
      interchange(['GS*PO*SHOP*ACME*20261201*0900*1*X*004010', ...set(1), ...set(2), 'GE*2*1'], {
        from: 'SHOP',
        to: 'ACME',
      }),
    );
    await services.store.fireDue(await services.store.nextDue());
    await report('2', 'cancel', undefined, 'purchase-order');
    await pass(2 * HOUR);
    expect([(await resends(feed)).length, ...openReasons(await orderOf('1'))]).toEqual([1, 'not-resent']);
  });

  test.each([
    ['without a profile that asks for it', {}, []],
    ['once it is', { resends: 2 }, [receipt('PO', 8, 'A')]],
  ])('is not sent again %s', async (_, profile, answers) => {
    const { send, pass, feed } = await trading(profile);
    await send(order('PO', { control: 8 }), ...answers);
    await pass(5 * HOUR);
    expect(await resends(feed)).toEqual([]);
  });
});

describe("a partner's habits", () => {
  test('spare it the chase for documents that it never sends', async () => {
    const { send, po, invoice: invoiceOf } = await trading({ neverSends: ['confirmation', 'shipment'] });
    await send(order('PO'));
    expect((await po()).next.step).toBe('receive 810');
    await send(invoice('I', 'PO', 50000));
    expect([(await po()).state, (await invoiceOf('I')).state]).toEqual(['INVOICED', 'Routed']);
  });

  test.each([
    ['a short shipment that ends the order', { shortShipmentEnds: true }],
    ['a shortfall within tolerance', { tolerances: { price: '0', quantity: '10' } }],
  ])('let %s close it', async (_, profile) => {
    const { send, po } = await trading(profile);
    const short = [[9, 'BOLT', 'EA', '20.00'], LINES[1]];
    await send(
      order('PO'),
      shipment('S', { PO: short }),
      invoice('I', 'PO', 48000, { lines: short }),
      remittance('R', '480', ['RMR*IV*I**480']),
    );
    expect((await po()).state).toBe('CLOSED');
  });

  test("send a supplier's change beyond tolerance to an operator, whose acceptance agrees the price", async () => {
    const { send, po, services, invoice: invoiceOf } = await trading({ tolerances: { price: '1', quantity: '0' } });
    const priced = (price, date) =>
      response('PO', { answer: 'AC', date, body: [`PO1*1*10*EA*${price}**VP*BOLT`, 'ACK*IP*10*EA'] });
    await send(order('PO'), priced('20.10', '20261202'));
    expect((await po()).escalated).toBe(false);
    await send(priced('22', '20261203'));
    const {
      id,
      escalations: [{ reason, subject, detail }],
    } = await po();
    expect(detail).toContain('the price of line 1 to 22 per EA from 20.00 per EA');
    await resolveEscalation(services, OPERATOR, {
      cycle: id,
      reason,
      subject,
      note: 'Agreed by phone',
      decision: 'accept',
    });
    await send(shipment('S', { PO: LINES }), invoice('I', 'PO', 22000, { lines: [[10, 'BOLT', 'EA', '22']] }));
    expect((await invoiceOf('I')).state).toBe('Routed');
  });
});

describe('an operator', () => {
  test('can close an order short, and waive its payment, which is never shown as paid', async () => {
    const { send, po, services, faults } = await trading();
    const part = [[4, 'BOLT', 'EA', '20.00']];
    const { cycles } = await send(order('PO'));
    const input = { cycle: cycles[0], reason: 'Discontinued' };
    await expect(closeShort(services, OPERATOR, input)).rejects.toMatchObject({ status: 409 });
    await send(shipment('S', { PO: part }), invoice('I', 'PO', 8000, { lines: part }));
    await closeShort(services, OPERATOR, input);
    await addNote(services, OPERATOR, { cycle: cycles[0], note: 'Written off' });
    await waiveStep(services, OPERATOR, input);
    expect(await po()).toMatchObject({ state: 'CLOSED', progress: '0.00 of 80.00 paid', totals: { balance: '80.00' } });
    expect(await faults()).toEqual([]);
  });
});

describe('as the supplier', () => {
  test('our own people are warned before our answer is due, and the buyer is chased only for payment', async () => {
    const { send, pass, raised } = await trading({ neverSends: ['acknowledgment'] }, AS_SUPPLIER);
    await send(order('PO'));
    for (const day of [6, 7]) await pass(day * DAY);
    await send(shipment('S', { PO: LINES }), invoice('I', 'PO', 50000));
    await pass(30 * DAY);
    expect(await raised()).toEqual(['855-due 1 operator', 'no-855 1 operator', 'unpaid 1 partner']);
  });

  test('a document of ours that is never acknowledged escalates, until it is', async () => {
    const { send, pass, po } = await trading(undefined, AS_SUPPLIER);
    await send(order('PO'), response('PO', { control: 31 }));
    await pass(DAY);
    expect((await po()).escalations).toMatchObject([
      { open: true, detail: 'The buyer has not acknowledged our 855 PO' },
    ]);
    await send(receipt('PR', 31, 'A', { from: 'SHOP', to: 'ACME' }));
    expect((await po()).escalated).toBe(false);
  });
});

test.each([
  ['apart', (files) => files],
  ['in one file', (files) => [Buffer.concat(files)]],
])(
  'an order number reused after its cycle ended starts a new cycle, sent %s, and the old one keeps its own',
  async (_, pack) => {
    const { send, cycles, services } = await trading();
    const again = order('PO', { date: '20270101', lines: [[1, 'GLUE']] });
    await send(...pack([...fullCycle('PO'), again, response('PO', { date: '20270102' })]));
    await send(invoice('C', 'PO', 1000, { lines: [], type: 'CR', header: ['REF*OI*I-PO'] }));
    const [second, first] = await cycles('PO');
    expect([statesOf(second), second.escalated, second.totals.credited]).toEqual([
      ['INITIATED', 'SENT', 'CONFIRMED'],
      false,
      '0.00',
    ]);
    expect([first.state, first.totals.credited]).toEqual(['CLOSED', '10.00']);
    expect(await services.prisma.document.count({ where: { status: 'held' } })).toBe(0);
  },
);
