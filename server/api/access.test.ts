import { PDFDocument } from '@cantoo/pdf-lib';
import { expect, test } from 'vitest';
import { createUser, disableUser, setRole } from '../auth/users';
import { toCii } from '../documents/en16931/testing/cii';
import { invoice } from '../documents/en16931/testing/invoice';
import { order, play, receive } from '../queries/testing/traffic';
import { testApi } from './testing/client';

test("a session reads from anywhere, and writes only from the console's own origin", async () => {
  const { services, client } = await testApi();
  const user = await createUser(services, { name: 'desk', role: 'operator', password: 'a long enough password' });
  const { get, post } = client(undefined, user);
  const write = async (headers) => (await post('/events', [], { host: 'edi.example', ...headers })).status;

  expect((await get('/cycles')).status).toBe(200);
  expect(await write({ 'sec-fetch-site': 'same-origin' })).toBe(200);
  expect(await write({ origin: 'http://edi.example' })).toBe(200);
  expect(await write({ 'sec-fetch-site': 'same-site', origin: 'http://edi.example' })).toBe(403);
  expect(await write({ origin: 'http://edi.example:8080' })).toBe(403);
  expect(await write({ origin: 'null' })).toBe(403);
  expect(await write({})).toBe(403);
  expect((await client('edi_unknown', user).get('/cycles')).status).toBe(401);
});

test('only an admin gets the secrets in a file, and that is logged', async () => {
  const { services, as, get } = await testApi();
  const text = order('PO-1').replace(/\*00\* {10}\*ZZ/, '*01*OPENSESAME*ZZ');
  const { id } = await receive(services, text, 'in/commande "été".edi');

  const masked = await (await as('operator')).get(`/interchanges/${id}/content`);
  expect(masked.body).toContain('BEG*00*SA*PO-1');
  expect(masked.body).not.toContain('OPENSESAME');
  expect(await services.prisma.audit.count()).toBe(0);

  const original = await get(`/interchanges/${id}/content`);
  expect(original.body).toBe(text);
  expect(Object.fromEntries(original.headers)).toMatchObject({
    'content-disposition': `attachment; filename="commande __t__.edi"; filename*=UTF-8''commande%20%22%C3%A9t%C3%A9%22.edi`,
    'x-content-type-options': 'nosniff',
  });
  expect(await services.prisma.audit.findMany()).toMatchObject([{ action: 'read original', subject: id }]);
});

test("a Factur-X file's masked download is named as the XML that it is", async () => {
  const { as, get, post } = await testApi();
  const pdf = await PDFDocument.create();
  await pdf.attach(Buffer.from(toCii(invoice())), 'factur-x.xml');
  const path = `/interchanges/${(await post('/interchanges?name=F-1.PDF', await pdf.save())).body.id}/content`;
  expect((await (await as('operator')).get(path)).headers.get('content-disposition')).toContain('"F-1.xml"');
  expect((await get(path)).headers.get('content-disposition')).toContain('"F-1.PDF"');
});

test('support cancels an order in its own name', async () => {
  const { services, as } = await testApi();
  const { cycle } = await play(services, 'PO-1');
  const { post } = await as('support', 'desk');
  const { status, body } = await post(`/cycles/${cycle.toUpperCase()}/cancel`, { reason: 'Ordered twice' });
  expect(status).toBe(200);
  expect(body).toMatchObject({ id: cycle, state: 'CANCELLED', next: null, compensation: null });
  expect(body.history.at(-1)).toMatchObject({ state: 'CANCELLED', by: 'desk' });
});

async function withAdmins() {
  const api = await testApi();
  const signedIn = async (name) => {
    const { call } = api.client(
      undefined,
      await createUser(api.services, { name, role: 'admin', password: name.repeat(4) }),
    );
    return { post: (path, body) => call('POST', path, body, { 'sec-fetch-site': 'same-origin' }) };
  };
  const tokenBy = async (maker, name, role = 'admin') =>
    api.client((await maker.post('/tokens', { name, role })).body.token);
  return { ...api, ann: await signedIn('ann'), bob: await signedIn('bob'), tokenBy };
}

test('nobody rules on their own request through a token of their own', async () => {
  const { services, as, ann, bob, tokenBy } = await withAdmins();
  const [first, second] = [await as('admin', 'first'), await as('admin', 'second')];
  const anns = await tokenBy(ann, 'made by ann');
  const itsOwn = await tokenBy(anns, 'made by her token');
  const cases = [
    [ann, anns, 403],
    [anns, ann, 403],
    [ann, itsOwn, 403],
    [itsOwn, await tokenBy(ann, 'another of hers'), 403],
    [first, await tokenBy(first, 'made by first'), 403],
    [await tokenBy(bob, 'made by ann'), bob, 403],
    [itsOwn, bob, 200],
    [first, second, 200],
    [first, ann, 200],
  ];
  for (const [index, [asker, ruler, expected]] of cases.entries()) {
    const { cycle } = await play(services, `PO-${index}`, ['send 850', 'receive 855', 'receive 856']);
    const { id, plan } = (await asker.post(`/cycles/${cycle}/cancel`, { reason: 'Not needed' })).body.compensation;
    for (const verb of expected === 200 ? ['approve'] : ['approve', 'refuse']) {
      const { status } = await ruler.post(`/compensations/${id}/${verb}`, { plan, reason: 'Agreed' });
      expect(`${index} ${verb}: ${status}`).toBe(`${index} ${verb}: ${expected}`);
    }
  }
});

test("an admin who leaves keeps no way in through a token, and the ERP's goes on working", async () => {
  const { services, get, ann, bob, tokenBy } = await withAdmins();
  const tokens = [
    await tokenBy(ann, 'script'),
    await tokenBy(bob, 'desk', 'operator'),
    await tokenBy(ann, 'erp', 'service'),
  ];
  const statuses = () => Promise.all(tokens.map(async (each) => (await each.get('/cycles')).status));
  expect(await statuses()).toEqual([200, 200, 200]);
  await disableUser(services, 'ann');
  await setRole(services, 'bob', 'manager');
  await expect.poll(statuses).toEqual([401, 401, 200]);
  expect((await get('/tokens')).body.items.at(1)).toMatchObject({ name: 'script', owner: 'ann', suspended: true });
});
