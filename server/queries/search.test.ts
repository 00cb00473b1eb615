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

test('a partner, an amount, or both find a cycle, as people say them', async () => {
  const services = await testServices();
  await receive(services, order('4500-778') + invoice('FA-31', '4500-778'));
  await play(services, '4500-779', ['send 850'], { supplier: '3012345678902' });
  await play(services, '9100-778', ['send 850'], { supplier: '3012345678902' });
  await services.prisma.party.update({ where: { identifier: 'ACME' }, data: { name: 'Alder & Sons' } });
  await services.prisma.party.update({
    where: { identifier: '3012345678902' },
    data: { name: 'Société Œillet-Müller' },
  });
  const found = {
    alder: ['FA-31', '4500-778'],
    'ALDER and': [],
    'alder sons': ['FA-31', '4500-778'],
    'la commande d’Alder': ['4500-778', 'FA-31'],
    'societe oeillet': ['9100-778', '4500-779'],
    müller: ['9100-778', '4500-779'],
    '3012345678902': ['9100-778', '4500-779'],
    'acme 778': ['4500-778'],
    '778 muller': ['9100-778'],
    'alder 4500-779': [],
    '50,00': ['FA-31', '4500-778'],
    'order for $50': ['4500-778', 'FA-31'],
    'where’s the invoice from alder for 50.00?': ['FA-31', '4500-778'],
    'Où en est la facture n°FA 31 ?': ['FA-31', '4500-778'],
    'fa31 invoice': ['FA-31', '4500-778'],
    'muller 50.00': [],
    '50.01': [],
  };
  for (const [q, keys] of Object.entries(found)) expect([q, await keysFor(services, q)]).toEqual([q, keys]);
});

test('what has not arrived is said so, with what might hold it', async () => {
  const services = await testServices();
  const answer = async (q, language?) => (await search(services, { q, language })).answer;
  await receive(services, order('PO-4041') + shipment('ASN-7', ['PO-77']));
  expect(await answer('PO-999')).toMatch(/^As of .+ UTC, nothing has arrived that matches "PO-999"\.$/);
  expect(await answer('41')).toMatch(/too little to tell/);
  expect(await answer('asn7')).toMatch(/^Shipment notice ASN-7 \(856\) arrived on .+, and is on hold\. .*PO-77/);
  expect((await search(services, { q: 'PO-404' })).absence.answer).toContain('under the exact reference "PO-404"');
  expect((await search(services, { q: 'PO-4041' })).absence).toBeNull();

  await receive(
    services,
    'Bonjour,\r\nfacture FA 2026/0815 à payer sur FR76 3000 6000 0112 3456 7890 189',
    'lettre.txt',
  );
  for (const q of ['fa20260815', 'invoice 2026-0815', 'lettre'])
    expect([q, (await search(services, { q })).unreadableFiles]).toMatchObject([q, [{ name: 'lettre.txt' }]]);
  expect(await answer('2026/0815')).toMatch(/^A file that mentions "2026\/0815" arrived on .+, and could not be read/);
  expect((await search(services, { q: '3000 6000 0112' })).unreadableFiles).toEqual([]);
  expect(await answer('PO-999', 'fr')).toMatch(
    /^Au .+ UTC, nous n’avons rien reçu .+ Un fichier reçu est toutefois illisible/,
  );
});
