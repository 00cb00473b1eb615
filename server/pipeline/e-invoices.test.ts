// Outgoing e-invoices on real parts, and the statuses that a buyer's installation writes for them.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { documentIn } from '../documents/en16931/testing/read';
import { desk, OPERATOR, openReasons, statesOf } from '../intake/testing/desk';
import { order, remittance, shipment } from '../intake/testing/x12';
import { resolveInvoice } from '../operations';
import { settleInvoice } from '../operations/ctc-invoices';
import { eventBy } from '../operations/send';
import { createShareLink } from '../operations/share-links';
import { router } from '../outbox/routes';
import {
  BUYER,
  frenchInvoice,
  PEPPOL_BUYER,
  peppolInvoice,
  SELLER,
  side,
  status,
} from '../processes/ctc-invoice/testing/files';
import { DEFAULT_PROFILE } from '../processes/profile';
import { search } from '../queries/search';
import { sharedStatus } from '../queries/shared-status';
import { packageRoot } from '../runtime/paths';
import { HOUR } from '../time';

const fromBuyer = { from: BUYER, to: SELLER };
const ordered = (key, price = '1000.00', from = BUYER) =>
  [
    order(key, { from, to: SELLER, lines: [[1, 'SHELF', 'EA', price]] }),
    shipment(`S${key}`, { [key]: [[1, 'SHELF']] }, { from: SELLER, to: from }),
  ].map((bytes) => Buffer.from(`${bytes}`.replace('USD', 'EUR')));

async function seller(identifier = SELLER) {
  const installation = await desk(side(identifier));
  const issued = async (key) => (await installation.cycles(key, 'ctc-invoice'))[0];
  return { ...installation, issued, stateOf: async (key) => (await issued(key)).state };
}

test('an invoice is held to EN 16931, chased, rejected, sent again, paid in part and written off', async () => {
  const { send, issued, stateOf, order: orderOf, services, faults, feed } = await seller();
  const good = frenchInvoice('F-1', { order: 'PO' });
  const early = await send(status(good, 'rejected', 2, { reason: 'order' }));
  expect(early).toMatchObject({ status: 'held', reason: expect.stringContaining('F-1') });

  await send(frenchInvoice('F-2', { totals: { payable: '1.00' } }));
  expect(await issued('F-2')).toMatchObject({ state: 'INVALID', findings: [{ code: 'BR-CO-16' }] });
  expect(await send(frenchInvoice('F-2'))).toMatchObject({ status: 'applied' });
  await services.store.fireDue(Date.now() + 25 * HOUR);
  expect([await stateOf('F-2'), openReasons(await issued('F-2'))]).toEqual(['SENT', ['no-acknowledgment']]);

  await send(...ordered('PO'), good);
  expect([await stateOf('F-1'), (await orderOf('PO')).state]).toEqual(['REJECTED', 'SHIPPED']);
  const again = frenchInvoice('F-1', { order: 'PO', dueDate: '2026-12-31' });
  await send(status(again, 'deposited', 3), again, status(again, 'collected', 20, { collected: '400' }));
  const [invoice, placed] = [await issued('F-1'), await orderOf('PO')];
  expect(invoice).toMatchObject({ state: 'PARTLY_PAID', links: [{ cycle: placed.id }] });
  expect(placed).toMatchObject({ state: 'INVOICED', totals: { invoiced: '1200.00', paid: '400.00' } });

  // The same money again, as a remittance.
  await send(remittance('R-1', '400', ['RMR*IV*F-1**400.00'], fromBuyer));
  await settleInvoice(services, OPERATOR, { cycle: invoice.id, way: 'write-off', reason: 'Insolvent' });
  const closed = await issued('F-1');
  expect(closed).toMatchObject({ state: 'WRITTEN_OFF', phase: 'cancelled', details: { money: { paid: '400.00' } } });
  expect([statesOf(closed).includes('PAID'), (await orderOf('PO')).totals.paid]).toEqual([false, '400.00']);
  const ended = await orderOf('PO');
  expect(ended).toMatchObject({
    progress: '400.00 of 1200.00 paid, 800.00 written off',
    totals: { writtenOff: '800.00', balance: '0.00' },
    lines: [{ paid: '0' }],
  });
  expect(statesOf(ended).slice(-2)).toEqual(['INVOICED', 'CLOSED']);

  // Money that comes after all takes the place of what was written off, and a reported credit reaches the order too.
  await send(status(again, 'collected', 25, { collected: '700' }));
  expect((await orderOf('PO')).totals).toMatchObject({ paid: '1100.00', writtenOff: '100.00', balance: '0.00' });
  const credit = eventBy(OPERATOR, invoice.id, 'credit', { amount: '60.00' });
  await services.store.transaction((transaction) => services.store.applyWithin(transaction, [credit]));
  expect((await orderOf('PO')).totals).toMatchObject({ credited: '60.00', writtenOff: '40.00', balance: '0.00' });
  expect((await search(services, { q: 'F-1' })).items[0].answer).toContain('40.00 written off');
  const { url } = await createShareLink(services, OPERATOR, { cycle: invoice.id, days: 1 });
  expect(await sharedStatus(services, url.split('/').at(-1), 'en')).toMatchObject({ phase: 'cancelled', detail: null });
  expect((await feed({ type: 'edi.escalation.ctc.rejected' }))[0].data.detail).toContain('Wrong order');
  expect(await faults()).toEqual([]);
});

test.each([
  ['CII', frenchInvoice],
  ['UBL', peppolInvoice],
])('a credit note in %s goes to the invoice of the year that it cites', async (_, write) => {
  const { send, cycles } = await seller();
  const [old, young] = [write('7', { date: '2025-12-01', net: '500.00' }), write('7', { date: '2026-12-01' })];
  const credit = write('A-1', { type: '381', net: '100.00', earlier: { number: '7', date: '2025-12-01' } });
  expect(await send(old, young, credit)).toMatchObject({ status: 'applied', problems: [] });
  const balances = (await cycles('7', 'ctc-invoice')).map(({ details }) => details.money.balance);
  expect(balances.sort()).toEqual(['1200.00', '480.00']);
});

test('numbers that recur, credit notes and message-level responses each reach the right invoice', async () => {
  const { send, issued, stateOf, cycles, setProfile, services, faults } = await seller();
  const [old, young] = ['2025-12-01', '2026-12-01'].map((date) => frenchInvoice('7', { date }));
  const credit = frenchInvoice('7', { type: '381', earlier: { number: '7' } });
  await send(old, young, credit, status(old, 'approved', 3), status(credit, 'deposited', 3));
  const states = async () => (await cycles('7', 'ctc-invoice')).map(({ state }) => state).sort();
  expect(await states()).toEqual(['ACCEPTED', 'CREDITED', 'NOTHING_DUE']);
  await send(status(credit, 'rejected', 4, { reason: 'x' }));
  expect(await states()).toEqual(['ACCEPTED', 'REJECTED', 'SENT']);

  const abroad = peppolInvoice('P-1', { order: 'UNTRACKED' });
  expect(await send(abroad)).toMatchObject({ status: 'applied' });
  await services.store.fireDue(Date.now() + 400 * 24 * HOUR);
  expect(await issued('P-1')).toMatchObject({ state: 'NO_MANDATE', escalations: [] });

  await setProfile(PEPPOL_BUYER, { invoiceStatuses: 'peppol' });
  const end = (tag, id) => `<${tag}><Identifier>${id}</Identifier></${tag}>`;
  const header = `${end('Sender', `0225:${SELLER}`)}${end('Receiver', `0088:${PEPPOL_BUYER}`)}<DocumentIdentification><InstanceIdentifier>ENV-9</InstanceIdentifier></DocumentIdentification>`;
  const wrapped = `<StandardBusinessDocument xmlns="http://www.unece.org/cefact/namespaces/StandardBusinessDocumentHeader"><StandardBusinessDocumentHeader>${header}</StandardBusinessDocumentHeader>${`${peppolInvoice('P-2')}`.replace(/<\?.*?\?>/, '')}</StandardBusinessDocument>`;
  await send(Buffer.from(wrapped));
  expect(await stateOf('P-2')).toBe('SENT');
  await send(Buffer.from(`${status(peppolInvoice('ENV-9'), 'refused', 2)}`.replaceAll('invoice_response', 'mlr')));
  expect(await stateOf('P-2')).toBe('REJECTED');
  await setProfile(PEPPOL_BUYER, { invoiceStatuses: 'none' });
  await send(Buffer.from(wrapped.replace('ENV-9', 'ENV-10')));
  expect([await stateOf('P-2'), await faults()]).toEqual(['NO_MANDATE', []]);
});

test.each([
  ['CDAR', frenchInvoice, BUYER, ['204', '205', '211', '211'], ['204', '207', '210'], 'PAYMENT_SENT'],
  ['Peppol', peppolInvoice, PEPPOL_BUYER, ['IP', 'AP', 'PD', 'PD'], ['IP', 'UQ', 'RE'], 'PAID'],
])('a buyer’s installation drives a seller’s by %s', async (_, write, identifier, happy, unhappy, paid) => {
  const [ours, theirs] = await Promise.all([seller(), desk(side(identifier))]);
  const carried = new Map();
  /** Carries what the buyer has written to the seller, and gives the seller's state. */
  async function carry(key) {
    for (const { id, type, data } of await theirs.feed()) {
      if (!/^edi.outgoing.(status|rejection)/.test(type) || carried.has(id)) continue;
      expect(await ours.send(Buffer.from(data.content))).toMatchObject({ status: 'applied', problems: [] });
      carried.set(id, documentIn(data.content).statuses[0]);
    }
    return ours.stateOf(key);
  }
  const codes = (key) => [...carried.values()].filter(({ invoice }) => invoice === key).map(({ code }) => code);
  const pay = (number, amount) =>
    remittance(number, amount, [`RMR*IV*F-1**${amount}`], { from: identifier, to: SELLER });

  const [fair, dear] = [write('F-1', { order: 'A' }), write('F-2', { order: 'B' })];
  await ours.send(fair, dear);
  await theirs.send(...ordered('A', '1000.00', identifier), ...ordered('B', '900.00', identifier), fair, dear);
  expect([await carry('F-1'), await carry('F-2')]).toEqual(['ACCEPTED', 'DISPUTED']);
  await theirs.send(pay('R-1', '600.00'));
  expect(await carry('F-1')).toBe('PARTLY_PAID');
  await theirs.send(pay('R-2', '600.00'));
  await theirs.report('F-1', 'erp ack');
  expect(await carry('F-1')).toBe(paid);

  const cycle = (await theirs.invoice('F-2')).id;
  for (const way of ['retry', 'reject'])
    await resolveInvoice(theirs.services, OPERATOR, { cycle, way, reason: 'Too dear' });
  expect([await carry('F-2'), codes('F-1'), codes('F-2')]).toEqual(['REFUSED', happy, unhappy]);
  expect((await ours.issued('F-2')).progress).toContain('invoiced at 1000.00');

  const [told] = await theirs.feed({ type: 'edi.outgoing.status' });
  const targets = (statuses) => {
    const destinations = [{ webhook: 'https://seller.example/', secret: '' }];
    const profile = { ...DEFAULT_PROFILE, destinations, delivers: { ...DEFAULT_PROFILE.delivers, statuses } };
    return router(theirs.services.settings.current(), new Map([[SELLER, profile]]))(told).length;
  };
  expect([targets(false), targets(true), await ours.faults(), await theirs.faults()]).toEqual([0, 1, [], []]);
});

test('as the buyer, an unmatched invoice is not approved before it is booked, and its seller may cancel it', async () => {
  const { send, feed, report, invoice } = await desk(side(BUYER));
  const told = async () => (await feed({ type: 'edi.outgoing.status' })).map(({ data }) => data.status);
  await send(frenchInvoice('F-1'));
  await report('F-1', 'erp ack');
  expect(await told()).toEqual(['in-process']);
  await report('F-1', 'processed');
  expect(await told()).toEqual(['in-process', 'approved', 'payment-sent']);

  const second = frenchInvoice('F-2');
  await send(second, status(second, 'completed', 3), status(second, 'cancelled', 4));
  expect((await invoice('F-2')).state).toBe('Abandoned');
});

test('the examples end paid, first to last and last to first', async () => {
  const folder = join(packageRoot, 'examples', 'ctc-invoice');
  const files = readdirSync(folder)
    .sort()
    .map((name) => readFileSync(join(folder, name)));
  for (const given of [files, files.toReversed()]) {
    const { send, issued } = await seller();
    await send(...given);
    for (const key of ['FA-2026-0412', 'FA-2026-0413', 'FA-2026-0414'])
      expect(await issued(key)).toMatchObject({ state: key.endsWith('3') ? 'DISPUTED' : 'PAID' });
  }
});

const samples = process.env.EDICYCLE_SAMPLES;

test.skipIf(!samples)('each public status file moves its invoice', async () => {
  const folder = join(samples, 'corpus', 'status');
  const { send, report, cycles } = await desk();
  const ends = {};
  for (const name of readdirSync(folder)) {
    // Several speak of one invoice, so each is given a number of its own.
    const text = readFileSync(join(folder, name), 'utf8');
    const key = name.replace('.xml', '');
    await report(key, 'send invoice', { total: '12000.00', currency: 'EUR' }, 'ctc-invoice');
    await send(Buffer.from(text.replace(/>(F20250000\d|inv021)</, `>${key}<`)));
    ends[key.split('-')[1]] = (await cycles(key, 'ctc-invoice'))[0].state;
  }
  expect(ends).toEqual({
    200: 'ACKNOWLEDGED',
    205: 'ACCEPTED',
    207: 'DISPUTED',
    210: 'REFUSED',
    211: 'PAYMENT_SENT',
    212: 'PAID',
    ap: 'ACCEPTED',
    ip: 'ACKNOWLEDGED',
    pd: 'PAID',
    re: 'REFUSED',
    uq: 'DISPUTED',
  });
});
