import { expect, test } from 'vitest';
import { testServices } from '../runtime/testing';
import { search } from './search';
import { allPages, invoice, order, play, receive, shipment } from './testing/traffic';

const keysFor = async (services, q) => (await search(services, { q })).items.map(({ key }) => key);

test('a key as typed, then normalised, then a number, then a prefix, then a part', async () => {
  const services = await testServices();
  for (const key of ['AB-123', 'ab 123']) await play(services, key);
  await receive(services, order('INVOICED') + invoice('AB123', 'INVOICED'));
  for (const key of ['AB-1234', 'X-AB-123', 'AB-12']) await play(services, key);
  const ranked = ['AB-123', 'AB123', 'ab 123', 'INVOICED', 'AB-1234', 'X-AB-123'];
  expect(await keysFor(services, 'AB-123')).toEqual(ranked);
  const paged = await allPages((after) => search(services, { q: 'AB-123', limit: 2, after }));
  expect(paged.map(({ key }) => key)).toEqual(ranked);
});

test('a reference is found as it is typed on the phone', async () => {
  const services = await testServices();
  await receive(services, order('4500-778', { control: 90_210 }) + invoice('FA/2026-31', '4500-778'));
  await play(services, 'OTHER');
  const typed = [
    ' 4500 778 ',
    'PO 4500778',
    'po#4500-778',
    'PO4500778',
    'purchase order no. 4500778',
    'order 0077',
    '45',
    '000090210',
    'control 90210',
  ];
  for (const q of typed) expect([q, await keysFor(services, q)]).toEqual([q, ['4500-778']]);
  for (const q of ['invoice fa 2026 31', 'Facture n° FA202631', '2026-31']) {
    expect([q, await keysFor(services, q)]).toEqual([q, ['FA/2026-31', '4500-778']]);
  }
  for (const q of ['78', 'XX-4500778', 'PO-450', '9021', '%%%', '___', '\\', "' OR 1=1", 'invoice', ' ']) {
    expect([q, await keysFor(services, q)]).toEqual([q, []]);
  }
});

test('a number that starts like a word is itself first', async () => {
  const services = await testServices();
  for (const key of ['PO-77', '77', '---']) await play(services, key);
  expect(await keysFor(services, 'po 77')).toEqual(['PO-77', '77']);
  expect(await keysFor(services, '---')).toEqual(['---']);
});

test("a shared shipment leads to all its orders, and one order's number to that order alone", async () => {
  const services = await testServices();
  await receive(services, order('ONE') + order('TWO') + shipment('ASN-1', ['ONE', 'TWO']));
  expect((await keysFor(services, 'ASN-1')).sort()).toEqual(['ONE', 'TWO']);
  expect(await keysFor(services, 'ONE')).toEqual(['ONE']);
});

test('what reached no cycle is shown with its reason, and a duplicate is not', async () => {
  const services = await testServices();
  await receive(services, order('ZZ-1'));
  await receive(services, order('ZZ-1'));
  await receive(services, invoice('INV-1', 'ZZ-2'));
  await play(services, 'ZZ-3', ['receive 855']);
  await receive(services, 'Dear Sir,', 'about-zz-4.txt');
  expect(await search(services, { q: 'zz-' })).toMatchObject({
    items: [{ key: 'ZZ-1' }, { key: 'INV-1' }],
    documents: [{ number: 'INV-1', status: 'held', reason: expect.stringContaining('ZZ-2') }],
    heldEvents: [{ cites: 'ZZ-3', reason: expect.stringContaining('ZZ-3') }],
    unreadableFiles: [{ name: 'about-zz-4.txt' }],
  });
});

test('the answer names what was asked about, the state, and what comes next', async () => {
  const services = await testServices();
  const answer = async (q) => (await search(services, { q })).items[0].answer;
  const at = Date.parse('2020-03-01T23:30:00Z');
  await play(services, 'LATE', ['send 850'], { at });
  await play(services, 'GONE', ['create', 'cancel'], { at, test: true });
  await receive(services, order('PART') + shipment('ASN-1', ['PART'], { quantity: 4 }));

  expect(await answer('late')).toMatch(
    /^Order LATE is sent, and not yet confirmed \(status SENT since 1 March 2020 at 23:30 UTC\)\. The next step is with the supplier.*: the confirmation \(855\), overdue since 8 March 2020 at 23:30 UTC\.$/,
  );
  expect(await answer('gone')).toMatch(
    /^Test order GONE is cancelled \(status CANCELLED .* Nothing more is awaited\.$/,
  );
  expect(await answer('asn 1')).toMatch(
    /^Shipment notice ASN-1 \(856\) belongs to order PART, which is confirmed by the supplier \(status CONFIRMED since .+ UTC\): 4 of 10 shipped\. The next step is .*856.*, due by .+ UTC\.$/,
  );
});
