import { expect, test } from 'vitest';
import { createToken } from '../auth/tokens';
import * as cxml from '../documents/cxml/testing/messages';
import * as x12 from '../intake/testing/x12';
import { BUYER, frenchInvoice, SELLER, side, status } from '../processes/ctc-invoice/testing/files';
import { testApi } from './testing/client';

async function withPartners(us) {
  const api = await testApi(side(us));
  const partner = async (identifier) => {
    const { token } = (await api.post('/tokens', { name: identifier, role: 'partner', partner: identifier })).body;
    const { post } = api.client(token);
    return {
      send: (bytes, query = '') => post(`/interchanges${query}`, bytes),
      tell: async (event) => (await post('/events', { id: crypto.randomUUID(), ...event })).body,
      post,
    };
  };
  const take = async (bytes) => (await api.post('/interchanges', bytes)).body.documents[0].cycles[0];
  const stateOf = async (cycle) => (await api.get(`/cycles/${cycle}`)).body.state;
  return { ...api, partner, take, stateOf };
}

const refusal = (words) => ({ status: 403, body: { detail: expect.stringMatching(words) } });

test("a partner's token sends EDI and events only as that partner, and learns nothing of another", async () => {
  const { services, post, partner, take, stateOf } = await withPartners('SHOP');
  const own = await take(x12.order('PO-1'));
  const rivals = await take(x12.order('PO-2', { to: 'RIVAL', control: 77 }));
  const acme = await partner('ACME');

  const forged = [
    [x12.response('PO-2', { from: 'RIVAL' }), /sender RIVAL/],
    [Buffer.concat([x12.response('PO-1'), x12.response('PO-2', { from: 'RIVAL' })]), /Document 2 .* RIVAL/],
    [x12.response('PO-2', { body: ['N1*SE*Rival*92*RIVAL'] }), /sender RIVAL/],
    [x12.response('PO-1', { body: ['N1*SE*Acme*92*NOT-MET-YET'] }), /NOT-MET-YET.*alias/],
    [x12.receipt('PO', 77, 'R', { fromMailbox: 'RIVAL' }), /sender RIVAL/],
    [x12.order('PO-3'), /sender SHOP/],
    [x12.invoice('INV-1', 'PO-2', 100, { to: 'RIVAL' }), /not addressed to this company/],
  ];
  for (const [file, words] of forged) expect(await acme.send(file)).toMatchObject(refusal(words));
  expect((await acme.send(x12.response('PO-1'), '?backfill=true')).status).toBe(400);
  expect(await services.prisma.interchange.count()).toBe(2);

  const answerTo = async (file) => {
    const [{ status, reason, cycles }] = (await acme.send(file)).body.documents;
    return { status, reason, cycles };
  };
  expect(await answerTo(x12.response('PO-2'))).toEqual(await answerTo(x12.response('PO-404')));
  expect(await answerTo(x12.receipt('PO', 77, 'R'))).toMatchObject({ status: 'held', cycles: [] });
  expect(await answerTo(x12.response('PO-1'))).toMatchObject({ status: 'applied', cycles: [own] });

  const order = (key, event = 'receive 855') => ({ process: 'purchase-order', key, event });
  const untold = [order('PO-2'), order('PO-404'), { ...order('PO-2'), supplier: 'RIVAL' }, order('PO-4', 'create')];
  for (const event of [...untold, { cycle: rivals, event: 'receive 855' }])
    expect(await acme.tell(event)).toEqual({
      id: expect.any(String),
      status: 'rejected',
      cycle: null,
      state: null,
      reason: 'ACME has no such cycle',
    });
  for (const event of ['send 820', 'cancel', 'cancel command'])
    expect((await acme.tell(order('PO-1', event))).reason).toBe(`${event} is no step of the supplier`);
  expect((await acme.tell({ ...order('PO-1', 'receive 856'), at: '2020-01-01' })).reason).toMatch(/its arrival/);
  const batch = [order('PO-2'), { event: 7 }, order('PO-1', 'receive DESADV'), order('PO-1', 'receive DESADV')];
  const { results } = (
    await acme.post(
      '/events',
      batch.map((event) => ({ id: 'same', ...event })),
    )
  ).body;
  expect(results.map(({ status }) => status)).toEqual(['rejected', 'rejected', 'applied', 'duplicate']);
  expect([await stateOf(own), await stateOf(rivals)]).toEqual(['SHIPPED', 'SENT']);

  await post('/partners', { identifier: 'ACME', aliases: ['ACME-NORTH'] });
  expect(await answerTo(x12.invoice('INV-2', 'PO-1', 50000, { from: 'ACME-NORTH' }))).toMatchObject({
    status: 'applied',
  });

  expect(await post('/tokens', { name: 'us', role: 'partner', partner: 'SHOP' })).toMatchObject(refusal(/own company/));
  expect((await post('/tokens', { name: 'x', role: 'partner' })).status).toBe(400);
  expect((await post('/tokens', { name: 'x', role: 'service', partner: 'ACME' })).status).toBe(400);
  await createToken(services, { name: 'erp', role: 'service' });
  expect((await post('/tokens', { name: 'erp', role: 'partner', partner: 'ACME' })).status).toBe(409);
});

test("a shop's token answers only the cXML requests that went to that shop", async () => {
  const { services, partner, take, stateOf } = await withPartners(cxml.BUYER);
  const visit = await take(cxml.setup('visit-1'));
  const { interchangeControl } = await services.prisma.document.findFirst();
  const query = `?inReplyTo=${encodeURIComponent(interchangeControl)}`;
  const [shop, other] = [await partner(cxml.SUPPLIER), await partner('AN-OTHER')];

  expect(await other.send(cxml.response({ code: 500 }))).toMatchObject(refusal(/inReplyTo/));
  expect(await other.send(cxml.response({ code: 500 }), query)).toMatchObject(refusal(/no request to AN-OTHER/));
  expect(await other.send(cxml.cart('visit-1', []))).toMatchObject(refusal(/sender AN-QUILLON/));
  expect(await stateOf(visit)).toBe('REQUESTED');
  expect((await shop.send(cxml.response(), query)).status).toBe(200);
  expect(await stateOf(visit)).toBe('SHOPPING');
});

test("a customer's token gives statuses only to its own invoices, though a status finds its invoice by the seller", async () => {
  const { partner, take, stateOf } = await withPartners(SELLER);
  const invoice = frenchInvoice('F-1');
  const cycle = await take(invoice);
  const before = await stateOf(cycle);
  const refused = status(invoice, 'refused', 3, { reason: 'AUTRE' });
  const other = await partner('500000005');

  expect(await other.send(refused)).toMatchObject(refusal(`sender ${BUYER}`));
  expect(await other.send(String(refused).replaceAll(BUYER, '500000005'))).toMatchObject(
    refusal(/F-1, which is not known to be 500000005's/),
  );
  expect(await other.send(frenchInvoice('F-2'))).toMatchObject(refusal(`sender ${SELLER}`));
  expect(await stateOf(cycle)).toBe(before);
  expect((await (await partner(BUYER)).send(refused)).body).toMatchObject({ documents: [{ cycles: [cycle] }] });
  expect(await stateOf(cycle)).not.toBe(before);
});
