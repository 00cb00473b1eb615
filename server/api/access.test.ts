import { randomUUID } from 'node:crypto';
import { PDFDocument } from '@cantoo/pdf-lib';
import { expect, test } from 'vitest';
import { ROLES } from '../auth/roles';
import { createUser } from '../auth/users';
import { toCii } from '../documents/en16931/testing/cii';
import { invoice } from '../documents/en16931/testing/invoice';
import { order, play, receive } from '../queries/testing/traffic';
import { routes } from './routes';
import { testApi } from './testing/client';

const EVERYONE = ['manager', 'support', 'operator', 'service', 'admin'];
const SENDERS = ['service', 'operator', 'admin'];
const RESOLVERS = ['operator', 'admin'];

// Written out, not derived from the table, so that a new or changed call has to be decided here too.
const ALLOWED = {
  'POST /events': SENDERS,
  'POST /interchanges': SENDERS,
  'GET /interchanges': EVERYONE,
  'GET /interchanges/{id}': EVERYONE,
  'GET /interchanges/{id}/content': EVERYONE,
  'GET /search': EVERYONE,
  'GET /cycles': EVERYONE,
  'GET /cycles/{id}': EVERYONE,
  'GET /cycles/{id}/page': EVERYONE,
  'GET /documents/{id}/page': EVERYONE,
  'GET /stats/cycles': EVERYONE,
  'GET /views': EVERYONE,
  'POST /views': EVERYONE,
  'POST /views/remove': EVERYONE,
  'GET /documents': EVERYONE,
  'GET /documents/{id}': EVERYONE,
  'GET /held-events': EVERYONE,
  'GET /parties': EVERYONE,
  'GET /stats/states': EVERYONE,
  'GET /feed': EVERYONE,
  'GET /reports/states': EVERYONE,
  'GET /reports/timeline': EVERYONE,
  'GET /reports/ageing': EVERYONE,
  'GET /reports/deadlines': EVERYONE,
  'GET /reports/durations': EVERYONE,
  'GET /reports/scorecards': EVERYONE,
  'GET /reports/silent': EVERYONE,
  'GET /reports/at-risk': EVERYONE,
  'GET /reports/cycles': EVERYONE,
  'POST /reports/rebuild': ['admin'],
  'POST /cycles/{id}/cancel': ['support', 'operator', 'admin'],
  'POST /cycles/{id}/notes': ['support', 'operator', 'admin'],
  'GET /cycles/{id}/links': EVERYONE,
  'POST /cycles/{id}/links': ['support', 'operator', 'admin'],
  'POST /cycles/{id}/links/revoke': ['support', 'operator', 'admin'],
  'POST /cycles/{id}/assign': RESOLVERS,
  'POST /cycles/{id}/postpone': RESOLVERS,
  'POST /cycles/{id}/waive': RESOLVERS,
  'POST /cycles/{id}/close-short': RESOLVERS,
  'POST /cycles/{id}/resolve': RESOLVERS,
  'POST /cycles/{id}/move': RESOLVERS,
  'POST /compensations/{id}/approve': RESOLVERS,
  'POST /compensations/{id}/refuse': RESOLVERS,
  'POST /compensations/{id}/steps/{n}/done': SENDERS,
  'POST /compensations/{id}/steps/{n}/failed': SENDERS,
  'POST /compensations/{id}/steps/{n}/retry': RESOLVERS,
  'POST /cycles/{id}/escalations/resolve': RESOLVERS,
  'POST /documents/{id}/accept': RESOLVERS,
  'POST /documents/{id}/dismiss': RESOLVERS,
  'POST /held-events/{id}/dismiss': RESOLVERS,
  'GET /inbox': EVERYONE,
  'POST /documents/{id}/attach': RESOLVERS,
  'POST /held-events/{id}/attach': RESOLVERS,
  'POST /interchanges/{id}/dismiss': RESOLVERS,
  'GET /processes': EVERYONE,
  'GET /definition-schema': EVERYONE,
  'GET /processes/{name}': EVERYONE,
  'GET /processes/{name}/versions/{n}': EVERYONE,
  'GET /processes/{name}/export': EVERYONE,
  'POST /processes/{name}/what-if': EVERYONE,
  'POST /processes/{name}/migrations/preview': RESOLVERS,
  'POST /processes/{name}/migrations': ['admin'],
  'POST /processes/{name}/restore': ['admin'],
  'GET /partners': EVERYONE,
  'GET /partners/export': EVERYONE,
  'POST /partners': RESOLVERS,
  'POST /partners/remove': RESOLVERS,
  'GET /reference/suppliers': EVERYONE,
  'POST /reference/suppliers': RESOLVERS,
  'POST /reference/suppliers/save': RESOLVERS,
  'POST /reference/suppliers/delete': RESOLVERS,
  'GET /stock': EVERYONE,
  'GET /stock/{id}': EVERYONE,
  'POST /stock/{id}/resume': RESOLVERS,
  'GET /reference/thresholds': EVERYONE,
  'POST /reference/thresholds': RESOLVERS,
  'POST /reference/thresholds/save': RESOLVERS,
  'POST /reference/thresholds/delete': RESOLVERS,
  'GET /reference/items': EVERYONE,
  'POST /reference/items': RESOLVERS,
  'POST /reference/items/save': RESOLVERS,
  'POST /reference/items/delete': RESOLVERS,
  'GET /deliveries': EVERYONE,
  'GET /deliveries/{id}': EVERYONE,
  'POST /deliveries/{id}/retry': RESOLVERS,
  'POST /deliveries/{id}/confirm': RESOLVERS,
  'POST /deliveries/{id}/drop': RESOLVERS,
  'POST /deliveries/retry': RESOLVERS,
  'GET /queue': EVERYONE,
  'GET /stats/queue': EVERYONE,
  'GET /inbox/{id}': EVERYONE,
  'POST /queue/{id}/assign': RESOLVERS,
  'GET /bulk': EVERYONE,
  'GET /bulk/{id}': EVERYONE,
  'GET /bulk/{id}/items': EVERYONE,
  'POST /bulk': RESOLVERS,
  'POST /bulk/{id}/preview': RESOLVERS,
  'POST /bulk/{id}/start': RESOLVERS,
  'POST /bulk/{id}/stop': RESOLVERS,
  'GET /audit': ['manager', 'operator', 'admin'],
  'GET /system': ['manager', 'operator', 'admin'],
  'GET /users': ['admin'],
  'POST /users': ['admin'],
  'POST /users/role': ['admin'],
  'POST /users/password': ['admin'],
  'POST /users/disable': ['admin'],
  'POST /users/enable': ['admin'],
  'POST /account/password': EVERYONE,
  'GET /tokens': ['admin'],
  'POST /tokens': ['admin'],
  'POST /tokens/revoke': ['admin'],
};

test('the rules above cover every route', () => {
  expect(routes.map(({ method, path }) => `${method} ${path}`).sort()).toEqual(Object.keys(ALLOWED).sort());
});

test('every route lets in its roles, and nobody else', async () => {
  const { services, as, client } = await testApi();
  const file = await receive(services, order('PO-1'));
  const ids = { interchanges: file.id, documents: file.documents[0].id, cycles: file.documents[0].cycles[0] };
  const callers = { nobody: client(), stranger: client('edi_unknown') };
  for (const role of ROLES) callers[role] = await as(role, `the ${role}`);

  for (const [name, allowed] of Object.entries(ALLOWED)) {
    const [method, pattern] = name.split(' ');
    const path = pattern
      .replace('{id}', ids[pattern.split('/')[1]] ?? randomUUID())
      .replace('{n}', '1')
      .replace('{name}', 'purchase-order')
      .replace('reports/timeline', '$&?process=purchase-order')
      .replace('reports/cycles', '$&?of=day&process=purchase-order&state=SENT&day=2027-01-01')
      .replace('search', 'search?q=PO');
    // An empty body gets past the roles and no further.
    const usual =
      method === 'GET' || /what-if$|migrations\/preview$/.test(name) ? 200 : name === 'POST /interchanges' ? 422 : 400;
    const unknown = /deliveries\/\{id\}(\/retry|\/confirm)?$|^GET \/(inbox|bulk|stock)\/|bulk.*stop$/;
    const admitted = unknown.test(name) ? 404 : usual;
    for (const [who, { call }] of Object.entries(callers)) {
      const { status, headers } = await call(method, path, method === 'POST' ? {} : undefined);
      const expected = allowed.includes(who) ? admitted : ROLES.includes(who) ? 403 : 401;
      expect(`${name} as ${who}: ${status}`).toBe(`${name} as ${who}: ${expected}`);
      expect(headers.has('www-authenticate')).toBe(status === 401);
    }
  }
});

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
