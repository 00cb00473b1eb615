import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { documentIn } from '../../documents/en16931/testing/read';
import { decide } from '../../engine/decide';
import { parseDefinition } from '../../engine/parse';
import type { Decision, Snapshot } from '../../engine/types';
import { HOUR } from '../../time';
import { ctcInvoice } from '.';
import { frenchInvoice, peppolInvoice, status } from './testing/files';

const { definition } = parseDefinition(ctcInvoice.name, readFileSync(ctcInvoice.file, 'utf8'), ctcInvoice.behaviour);
const START = Date.UTC(2026, 11, 1, 9);

/** The events that a file brings to the invoice F-1. */
function eventsOf(bytes) {
  const model = documentIn(bytes);
  const inbound = model.kind === 'invoice-status' && model.from === 'buyer';
  return ctcInvoice
    .intentsOf(model, { inbound })
    .filter(({ to }) => to.key === 'F-1')
    .map(({ event, data }) => ({ name: event, data: JSON.parse(JSON.stringify(data)), documentId: model.digest }));
}

function play(...steps) {
  let snapshot: Snapshot | undefined;
  let last: Decision | undefined;
  const entered = [];
  for (const [index, event] of steps.flatMap((step) => (Buffer.isBuffer(step) ? eventsOf(step) : step)).entries()) {
    const at = event.at ?? START + index;
    last = decide(definition, snapshot, { ...event, at }, at);
    if (!last.changed) continue;
    snapshot = last.snapshot;
    entered.push(...last.effect.entered.map(({ state }) => state));
  }
  const { progress, details } = ctcInvoice.figuresOf(snapshot.data, snapshot.state);
  const open = snapshot.escalations.filter((each) => each.open).map(({ reason }) => reason);
  return { state: snapshot.state, open: open.sort(), progress: progress?.[0], ...details.money, entered, last };
}

const FRENCH = frenchInvoice('F-1');
const PEPPOL = peppolInvoice('F-1');
const cdar = (...given) => status(FRENCH, ...given);
const peppol = (...given) => status(PEPPOL, ...given);
const event = (name, data?) => ({ name, data });
const later = (hours) => ({ name: 'timeout', at: START + hours * HOUR });
const terms = (changes = {}) =>
  event('set terms', { invoiceStatuses: 'automatic', timeZone: 'UTC', holidays: [], ...changes });
const credit = (net, changes = {}) =>
  frenchInvoice('A-1', { type: '381', net, date: '2026-12-10', earlier: { number: 'F-1' }, ...changes });
const disputed = cdar('disputed', 4, { reason: 'price' });
const partly = cdar('partly-approved', 4, { reason: 'quantity', approved: '900.00' });

describe('a French invoice', () => {
  test.each([
    ['deposited', [cdar('deposited', 1)], 'ACKNOWLEDGED', []],
    ['approved with no acknowledgment', [cdar('approved', 3)], 'ACCEPTED', []],
    ['collected with no other status', [cdar('collected', 20, { collected: '1200' })], 'PAID', []],
    ['announced paid', [cdar('payment-sent', 20, { paid: '1200' })], 'PAYMENT_SENT', []],
    ['announced paid in part', [cdar('payment-sent', 20, { paid: '200' })], 'PARTLY_PAID', []],
    ['collected in two equal parts', [20, 21].map((day) => cdar('collected', day, { collected: '600' })), 'PAID', []],
    [
      'told twice of one collection',
      [20, 20].map((day) => cdar('collected', day, { collected: '600' })),
      'PARTLY_PAID',
      [],
    ],
    ['collected less a discount', [cdar('collected', 9, { collected: '1176', discount: '24' })], 'PAID', []],
    ['overpaid', [cdar('collected', 9, { collected: '1250' })], 'PAID', ['overpaid']],
    [
      'whose collection is reversed',
      [cdar('collected', 9, { collected: '1200' }), cdar('collected', 12, { collected: '-1200' })],
      'ACKNOWLEDGED',
      [],
    ],
    ['rejected', [cdar('deposited', 1), cdar('rejected', 2, { reason: 'x' })], 'REJECTED', ['rejected']],
    [
      'refused and yet paid',
      [cdar('refused', 2, { reason: 'x' }), cdar('collected', 9, { collected: '1200' })],
      'PAID',
      ['contradiction'],
    ],
    ['disputed after its approval', [cdar('approved', 3), disputed], 'DISPUTED', ['disputed']],
    ['approved after its dispute', [cdar('approved', 5), disputed], 'ACCEPTED', []],
    ['disputed and paid in part', [disputed, cdar('collected', 9, { collected: '100' })], 'DISPUTED', ['disputed']],
    ['disputed and credited in part', [disputed, credit('100.00')], 'ACKNOWLEDGED', []],
    ['disputed and credited in full', [disputed, credit('1000.00')], 'CREDITED', []],
    ['suspended and completed', [cdar('completed', 5), cdar('suspended', 4, { reason: 'x' })], 'ACKNOWLEDGED', []],
    ['suspended again', [cdar('completed', 5), cdar('suspended', 6, { reason: 'x' })], 'SUSPENDED', ['suspended']],
    ['approved in part, and credited too little', [partly, credit('100.00')], 'PARTLY_ACCEPTED', ['partly-accepted']],
    [
      'approved in part, credited and paid',
      [partly, credit('250.00'), cdar('collected', 20, { collected: '900' })],
      'PAID',
      [],
    ],
    ['corrected under another number', [disputed, credit('900.00', { type: '384' })], 'CANCELLED', []],
  ])('%s', (_, files, state, open) => expect(play(FRENCH, ...files)).toMatchObject({ state, open }));

  test('holds a status of another year’s invoice until an operator accepts it', () => {
    const [other] = eventsOf(status(frenchInvoice('F-1', { date: '2025-12-01' }), 'approved', 3));
    expect(play(FRENCH, other)).toMatchObject({ state: 'SENT', open: ['conflict'] });
    const accepted = { ...other, data: { ...other.data, accepted: true } };
    expect(play(FRENCH, other, accepted)).toMatchObject({ state: 'ACCEPTED', open: [] });
  });

  test('says why it is disputed', () => {
    expect(play(FRENCH, disputed).progress).toBe('Wrong price (price) (PU_ERR)');
  });

  test('of which 400.00 is collected and the rest written off is never shown as fully paid', () => {
    const collected = cdar('collected', 20, { collected: '400' });
    const announced = cdar('payment-sent', 19, { paid: '1200' });
    for (const steps of [
      [collected, event('write off')],
      [event('write off'), collected],
      [collected, announced, event('write off', { amount: 800 })],
      [event('receive status', { code: 'PD' }), event('write off', { amount: '800.00' })],
    ]) {
      const found = play(FRENCH, ...steps);
      expect(found).toMatchObject({ state: 'WRITTEN_OFF', paid: '400.00', writtenOff: '800.00', balance: '0.00' });
      expect(found.progress).toBe('400.00 of 1200.00 paid, 800.00 written off');
    }
    expect(play(FRENCH, collected, event('write off')).entered).not.toContain('PAID');
  });

  test('does not add what a status and the ERP both tell, nor another currency', () => {
    const collected = cdar('collected', 20, { collected: '600' });
    expect(play(FRENCH, collected, event('payment', { amount: '600' }))).toMatchObject({ paid: '600.00' });
    const dollars = Buffer.from(`${collected}`.replace('EUR', 'USD'));
    expect(play(FRENCH, dollars)).toMatchObject({ paid: '0.00', open: ['other-currency'] });
  });

  test('is chased for its acknowledgment after 24 hours and for its payment, and never for its approval', () => {
    const due = frenchInvoice('F-1', { dueDate: '2026-12-31' });
    expect([play(due, later(23)).open, play(due, later(25)).open]).toEqual([[], ['no-acknowledgment']]);
    expect(play(due, later(25), cdar('deposited', 2)).open).toEqual([]);
    expect(play(due, cdar('deposited', 1), later(30 * 24)).open).toEqual([]);
    expect(play(due, cdar('deposited', 1), later(31 * 24)).open).toEqual(['unpaid']);
    expect(play(due, terms({ paysUnseen: true }), cdar('deposited', 1)).last.dueAt).toBeNull();
  });
});

describe('a Peppol invoice', () => {
  test.each([
    [['received'], 'ACKNOWLEDGED'],
    [['in-process', 'disputed'], 'DISPUTED'],
    [['approved', 'disputed'], 'ACCEPTED'],
    [['disputed', 'partly-approved'], 'PARTLY_ACCEPTED'],
    [['refused'], 'REFUSED'],
    [['partly-paid'], 'PARTLY_PAID'],
    [['partly-paid', 'paid'], 'PAID'],
  ])('after %j is %s', (meanings, state) => {
    expect(play(PEPPOL, terms(), ...meanings.map((meaning, day) => peppol(meaning, day + 2))).state).toBe(state);
  });

  test('is chased only where its buyer has agreed to respond, after three working days', () => {
    expect(play(PEPPOL, terms())).toMatchObject({ state: 'NO_MANDATE', last: { dueAt: null } });
    expect(play(PEPPOL, terms(), peppol('approved', 3)).last.dueAt).toBeNull();
    const agreed = terms({ invoiceStatuses: 'peppol', holidays: ['2026-12-02'] });
    expect(play(PEPPOL, agreed)).toMatchObject({
      entered: ['ISSUED', 'SENT'],
      last: { dueAt: Date.UTC(2026, 11, 7, 9) },
    });
  });
});

test('any order of the same statuses ends alike, and duplicates change nothing', () => {
  const kinds = [
    ...['deposited', 'received', 'in-process', 'approved', 'completed', 'cancelled'].map((meaning) => [meaning]),
    ...['disputed', 'suspended', 'refused', 'rejected'].map((meaning) => [meaning, { reason: 'price' }]),
    ['partly-approved', { reason: 'quantity', approved: '900' }],
    ...['400', '800', '-400'].map((collected) => ['collected', { collected }]),
    ...['400', '1200'].map((paid) => ['payment-sent', { paid }]),
  ];
  const days = [3, 4, 12];
  const pools = [
    kinds.flatMap(([meaning, more]) => days.map((day) => cdar(meaning, day, more))),
    ['received', 'disputed', 'partly-approved', 'refused', 'approved', 'partly-paid', 'paid'].flatMap((meaning) =>
      days.map((day) => peppol(meaning, day, { reason: 'price' })),
    ),
  ].map((files) => [...[...files, credit('250.00')].map(eventsOf), [event('write off')]]);
  const [sending] = eventsOf(FRENCH);
  const ending = (steps) => {
    const { entered: _, last, ...rest } = play(sending, ...steps);
    expect(last.effect?.status).not.toBe('rejected');
    return rest;
  };
  const orders = fc
    .constantFrom(...pools)
    .chain((pool) => fc.subarray(pool, { maxLength: 6 }))
    .chain((steps) =>
      fc.tuple(fc.constant(steps), fc.shuffledSubarray([...steps, ...steps], { minLength: steps.length * 2 })),
    );
  fc.assert(
    fc.property(orders, ([steps, shuffled]) => void expect(ending(shuffled)).toEqual(ending(steps))),
    { seed: 22, numRuns: 600 },
  );
});

describe('by events alone', () => {
  const sent = event('send invoice', { total: 1200, currency: 'eur' });

  test('it runs its course', () => {
    const steps = [
      sent,
      event('receive status', { code: 200 }),
      event('receive status', { code: '207', reason: 'Late' }),
    ];
    expect(play(...steps)).toMatchObject({ state: 'DISPUTED', progress: 'Late' });
    expect(play(...steps, event('answer'), event('payment', { amount: 400 })).state).toBe('PARTLY_PAID');
    expect(play(...steps, event('credit', { amount: 200 }), event('payment')).paid).toBe('1000.00');
  });

  test('one that is rejected is sent again or cancelled, and one that stands cannot be cancelled', () => {
    const rejected = event('receive status', { code: '213' });
    expect(play(sent, rejected, sent)).toMatchObject({ state: 'SENT', open: [] });
    expect(play(sent, rejected, event('cancel')).state).toBe('CANCELLED');
    expect(play(sent, event('cancel')).last.effect.reason).toContain('credit note');
  });

  test('a payment may carry other members, with or without an amount', () => {
    expect(play(sent, event('payment', { amount: 1, batch: 881 })).state).toBe('PARTLY_PAID');
    expect(play(sent, event('payment', { reference: 'TX-881', on: '2026-12-02' })).state).toBe('PAID');
  });

  test.each([
    [event('receive status', { code: 'OK' }), 'data.code: must be a CDAR status'],
    [event('payment', { amount: '1,200' }), 'data.amount: must be a decimal number'],
    [event('payment', { amout: '40' }), 'data.amout: may be meant as the amount'],
    [event('payment', { Amount: '40,00 €' }), 'data.Amount: may be meant as the amount'],
    [event('write off', { value: 5 }), 'data.value: may be meant as the amount'],
    [event('write off', { amount: -5 }), 'data.amount: must be more than zero'],
  ])('bad data is refused with its place: %j', (bad, reason) => {
    expect(play(sent, bad).last.effect).toMatchObject({ status: 'rejected', reason: expect.stringContaining(reason) });
  });
});
