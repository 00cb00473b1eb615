import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { request } from 'node:http';
import { gzipSync } from 'node:zlib';
import { expect, test, vi } from 'vitest';
import { createToken } from '../auth/tokens';
import { MAX_FILE_BYTES } from '../intake/content';
import { order, play, receive, shipment } from '../queries/testing/traffic';
import { MAX_EVENTS_BYTES } from './events';
import { health } from './health';
import { testApi } from './testing/client';

test('a file is taken under any content type, plain or gzipped', async () => {
  const { post, get } = await testApi();
  const form = { 'content-type': 'application/x-www-form-urlencoded' };
  const plain = await post('/interchanges?name=po%201.edi', order('A+1%'), form);
  expect(plain.body.documents).toMatchObject([{ type: '850', number: 'A+1%', status: 'applied', problems: [] }]);
  expect((await get(`/interchanges/${plain.body.id}`)).body).toMatchObject({ name: 'po 1.edi', by: 'admin' });
  const zipped = await post('/interchanges?backfill=true', gzipSync(order('B')), { 'content-encoding': 'gzip' });
  expect((await get(`/cycles/${zipped.body.documents[0].cycles[0]}`)).body.since).toMatch(/^2026-01-05/);
  expect((await post('/interchanges', order('C'), { 'content-encoding': 'gzip' })).status).toBe(400);
  expect((await post('/interchanges', order('C'), { 'content-encoding': 'br' })).status).toBe(415);
});

test('a large file whose length is not declared is kept byte for byte', async () => {
  const { post, get } = await testApi();
  const file = `${order('A')}${Array.from({ length: 150_000 }, () => randomUUID()).join('\n')}`;
  const { body } = await post('/interchanges', gzipSync(file, { level: 1 }), { 'content-encoding': 'gzip' });
  expect(body.documents).toMatchObject([{ status: 'applied' }]);
  expect((await get(`/interchanges/${body.id}/content`)).body === file).toBe(true);
});

test('an unreadable file is a 422, and is kept', async () => {
  const { post, get } = await testApi();
  const { status, body } = await post('/interchanges', 'Dear Sir,');
  expect([status, body.status, body.problems[0].severity]).toEqual([422, 422, 'error']);
  expect((await get(`/interchanges/${body.id}/content`)).body).toBe('Dear Sir,');
});

test('a body past the limit is a 413: announced, streamed or inflated', async () => {
  const { services, root, post, get } = await testApi();
  const authorization = `Bearer ${await createToken(services, { name: 'erp', role: 'service' })}`;
  const headers = { authorization, 'content-length': MAX_FILE_BYTES + 1 };
  const unsent = request(`${root}/interchanges`, { method: 'POST', headers });
  unsent.flushHeaders();
  expect((await once(unsent, 'response'))[0].statusCode).toBe(413);
  unsent.destroy();

  const tooMuch = Buffer.alloc(MAX_EVENTS_BYTES + 1, ' ');
  expect((await post('/events', new Blob([tooMuch]).stream())).status).toBe(413);
  expect((await post('/events', gzipSync(tooMuch), { 'content-encoding': 'gzip' })).status).toBe(413);
  expect((await post(`/cycles/${randomUUID()}/cancel`, tooMuch)).status).toBe(413);
  expect((await get('/interchanges')).body.items).toEqual([]);
});

test('a bad parameter is a 400 that names it', async () => {
  const { get } = await testApi();
  const lists = ['cycles', 'documents', 'interchanges', 'held-events', 'parties', 'partners', 'feed'];
  const paths = {
    '/cycles?stat=SENT': 'stat',
    '/cycles?state=A&state=B': 'state',
    '/cycles?limit=0': 'limit',
    '/cycles?limit=1001': 'limit',
    '/cycles?limit=ten': 'limit',
    '/cycles?test=maybe': 'test',
    '/cycles?key=%00': 'key',
    '/documents?status=lost': 'status',
    '/documents?interchange=1': 'interchange',
    '/search': 'q',
    '/search?q=a%00': 'q',
    '/search?q=a&after=x': 'after',
    ...Object.fromEntries(lists.map((list) => [`/${list}?after=x`, 'after'])),
  };
  for (const [path, field] of Object.entries(paths)) {
    const { status, headers, body } = await get(path);
    expect([path, status, body.detail?.split(':')[0]]).toEqual([path, 400, field]);
    expect(headers.get('content-type')).toBe('application/problem+json');
  }
  expect((await get('/cycles?process=&state=&key=&after=')).status).toBe(200);
});

test('partners come by name, a page at a time', async () => {
  const { get, post } = await testApi();
  await post(
    '/partners',
    ['B', 'C', 'a'].map((identifier) => ({ identifier })),
  );
  for (const list of ['/partners', '/parties']) {
    const first = (await get(`${list}?limit=2`)).body;
    const last = (await get(`${list}?limit=2&after=${first.next}`)).body;
    expect([first.items.length, last.next]).toEqual([2, null]);
    expect([...first.items, ...last.items].map(({ identifier }) => identifier)).toEqual(['a', 'B', 'C']);
    expect((await get(`${list}?after=999`)).status).toBe(400);
  }
  expect((await get('/partners?identifier=B')).body).toMatchObject({ items: [{ identifier: 'B' }], next: null });
});

test('what does not exist is a 404, and a wrong method a 405', async () => {
  const { get, post, call } = await testApi();
  for (const id of [randomUUID(), 'PO-1', '%00']) {
    for (const path of [`/cycles/${id}`, `/documents/${id}`, `/interchanges/${id}`, `/interchanges/${id}/content`]) {
      expect([path, (await get(path)).status]).toEqual([path, 404]);
    }
    for (const path of ['/cycles/*/cancel', '/documents/*/accept', '/documents/*/dismiss', '/held-events/*/dismiss']) {
      expect([path, (await post(path.replace('*', id), { reason: 'why' })).status]).toEqual([path, 404]);
    }
  }
  expect((await get('/orders')).status).toBe(404);
  const { status, headers } = await call('DELETE', '/interchanges');
  expect([status, headers.get('allow')]).toEqual([405, 'POST, GET']);
});

test("an operator's calls answer with what they changed", async () => {
  const { services, as, get } = await testApi();
  const { post } = await as('operator');
  const reason = 'Checked with the partner';
  const [miscounted] = (await receive(services, order('PO-1', { count: 99 }))).documents;
  const [stray] = (await receive(services, shipment('ASN-9', ['PO-404']))).documents;
  await play(services, 'PO-405', ['receive 855']);
  const [held] = (await get('/held-events')).body.items;
  const { cycle } = await play(services, 'PO-2', ['send 850'], { at: Date.now() - 8 * 86_400_000 });
  await services.store.fireDue(Date.now());

  expect((await post(`/documents/${miscounted.id}/accept`, { reason })).body.status).toBe('applied');
  expect((await post(`/documents/${stray.id}/dismiss`, { reason })).body.status).toBe('dismissed');
  expect((await post(`/held-events/${held.id}/dismiss`, { reason })).status).toBe(200);
  const resolved = await post(`/cycles/${cycle}/escalations/resolve`, { reason: 'no-855', note: reason });
  expect(resolved.body.escalations).toMatchObject([{ reason: 'no-855', open: false }]);
  expect((await get('/stats/queue')).body.total).toBe(0);
});

test('a full queue is a 503 that says when to come back', async () => {
  const { services, post } = await testApi();
  vi.spyOn(services.store, 'submit').mockRejectedValue(Object.assign(new Error('full'), { code: 'OVERLOADED' }));
  const { status, headers } = await post('/events', { id: 1, event: 'create', process: 'purchase-order', key: 1 });
  expect([status, headers.get('retry-after')]).toEqual([503, '1']);
});

test('health needs a worker that ticked in the last 15 seconds', async () => {
  const { services } = await testApi();
  expect((await health(services)).status).toBe(503);
  await services.db.query("INSERT INTO heartbeat VALUES ('worker', now() - interval '16 s')");
  expect((await health(services)).status).toBe(503);
  await services.db.query('UPDATE heartbeat SET at = now()');
  expect((await health(services)).status).toBe(200);
});
