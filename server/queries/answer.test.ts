import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { desk } from '../intake/testing/desk';
import * as x12 from '../intake/testing/x12';
import { play } from './testing/traffic';

const shipped = () => [x12.order('PO'), x12.shipment('S', { PO: x12.LINES })];
const bill = (options?) => x12.invoice('I', 'PO', 50000, options);
const dear = () => x12.invoice('I', 'PO', 51000, { lines: [[10, 'BOLT', 'EA', '21.00'], x12.LINES[1]] });

async function given(...files) {
  const it = await desk();
  await it.send(...files);
  return it;
}

test('the answer names a document that its receiver rejected', async () => {
  const it = await given(x12.order('PO', { control: 7001 }), x12.receipt('PO', 7001, 'R'));
  expect((await it.order('PO')).answer).toMatch(
    / Needs attention: 850 PO was rejected by its receiver: .+\. The next step/,
  );
});

test('an ended order with an open escalation is not said to await nothing', async () => {
  const it = await given(...shipped(), bill(), x12.remittance('R', '600.00', ['RMR*IV*I**600.00']));
  expect(await it.order('PO')).toMatchObject({
    next: null,
    answer: expect.stringMatching(/ Needs attention: 100.00 more was settled than is owed\.$/),
  });
});

test('the answer names an open deduction', async () => {
  const short = x12.remittance('R', '450.00', ['RMR*IV*I**450.00', 'ADX*-50.00*01']);
  const { answer } = await (await given(...shipped(), bill(), short)).order('PO');
  expect(answer).toMatch(/Needs attention: .*50\.00/);
  expect(answer).not.toContain('Nothing more');
});

test('a missed deadline is told once', async () => {
  const { services, order } = await desk();
  await play(services, 'PO', ['send 850'], { at: Date.parse('2020-03-01') });
  await services.store.fireDue(Date.now());
  expect(await order('PO')).toMatchObject({
    escalated: true,
    trouble: null,
    answer: expect.stringContaining('overdue since'),
  });
});

test("an invoice's cause is told once", async () => {
  const it = await given(...shipped(), dear());
  expect(await it.invoice('I')).toMatchObject({ escalated: true, trouble: null });
});

test('the answer tells of a delivery that has given up', async () => {
  const it = await given(x12.order('PO'));
  const { id } = await it.order('PO');
  await it.services.prisma.$executeRaw`
    INSERT INTO delivery (id, cycle_id, destination, kind, line, event_id, type, status)
    VALUES (${randomUUID()}::uuid, ${id}::uuid, 'erp', 'webhook', ${id}, 'e1', 'edi.po.sent', 'failed')`;
  expect((await it.order('PO')).answer).toContain('Needs attention: a message about it could not be delivered');
});

test('an invoice whose codes are unknown is said to wait for the reference data', async () => {
  const { services, send, invoice } = await desk();
  await services.prisma.supplierReference.create({ data: { identifier: 'OTHER', code: 'V-100' } });
  await send(...shipped(), bill());
  expect((await invoice('I')).answer).toMatch(/EnrichmentFailed .+: an update of the reference data/);
});

test('lines of different units that are shipped in part do not read as unshipped', async () => {
  const lines = [x12.LINES[0], [4, 'NUT', 'CA', '75.00']];
  const it = await given(x12.order('PO', { lines }), x12.shipment('S1', { PO: [[3, 'BOLT', 'EA']] }));
  expect((await it.order('PO')).progress).toBe('partly shipped: 0 of 2 lines complete');
  await it.send(x12.shipment('S2', { PO: [[7, 'BOLT', 'EA']] }));
  expect((await it.order('PO')).progress).toBe('1 of 2 lines shipped');
});

test.each([
  ['rejected', () => [dear()], ['810 I was rejected, and does not count']],
  ['corrected', () => [dear(), bill()], []],
  ['cancelled', () => [bill(), bill({ purpose: '01' })], ['810 I was cancelled by the supplier, and does not count']],
  [
    'cancelled without its order number',
    () => [bill(), x12.invoice('I', '', 50000, { purpose: '01' })],
    ['810 I was cancelled by the supplier, and does not count'],
  ],
])('an order says what became of an invoice that was %s', async (_, files, remarks) => {
  const it = await given(...shipped(), ...files());
  expect((await it.order('PO')).remarks).toEqual(remarks);
});

test.each([
  ['CR', 'credit-note', 'Credit note'],
  ['DR', 'debit-note', 'Debit note'],
])('an 810 of type %s is called what it is', async (type, nature, name) => {
  const it = await given(
    ...shipped(),
    bill(),
    x12.invoice('N', 'PO', 2000, { type, lines: [[1, 'BOLT', 'EA', '20.00']], header: ['REF*OI*I'] }),
  );
  expect(await it.invoice('N')).toMatchObject({
    nature,
    documents: [{ nature }],
    answer: expect.stringMatching(`^${name} N `),
  });
});

test('a refused event is told why in words', async () => {
  const { report, services } = await given(...shipped(), dear());
  expect((await report('I', 'business ok')).reason).toBe(
    '"business ok" is not allowed in BusinessRejected, an error state that an operator can resolve. It also takes "receive" if it brings a corrected invoice',
  );
  for (const step of ['receive', 'syntactic ok', 'semantic ok', 'business ok', 'enriched']) await report('J', step);
  expect((await report('J', 'erp ack')).reason).toBe(
    '"erp ack" is not allowed now: Enriched takes it only if the invoice has been sent to the ERP',
  );
  const { reason } = await play(services, 'PO', ['receive 810'], { data: { total: '1,200.00' } });
  expect(reason).toContain('data.total: must be a decimal number with a point and no thousands separator');
});

test('the French answer gives the state, the cause, who must act and by when, in French', async () => {
  const it = await given(...shipped(), dear());
  expect((await it.invoice('I')).answers.fr.replaceAll('\u00a0', ' ')).toMatch(
    /^La facture I est rejetée par les contrôles de l’acheteur \(statut BusinessRejected depuis le .+ UTC\)\. Commande PO, BOLT : facturé 21,00 par EA, mais commandé à 20,00 par EA\. La prochaine étape revient au fournisseur \(\w+\) : une facture corrigée, au plus tard le .+ UTC\.$/,
  );
});

test('an invoice for a cancelled order says so in one sentence, and asks for no correction', async () => {
  const it = await given(x12.order('PO'));
  await it.report('PO', 'cancel', undefined, 'purchase-order');
  await it.send(bill());
  const { en, fr } = (await it.invoice('I')).answers;
  expect(en).toMatch(/\. Order PO is cancelled\. .+ an operator’s decision/);
  expect(fr).toContain('La commande PO est annulée.');
});
