import { expect, test } from 'vitest';
import { testApi } from '../../api/testing/client';
import { createUser } from '../../auth/users';
import * as x12 from '../../intake/testing/x12';
import { office } from '../../outbox/testing/office';
import { allPages, order, play, receive, shipment } from '../testing/traffic';

const DAY = 86_400_000;
const CLAIM = `
states: [OPEN, PAID]
errors: [STUCK, LOST]
transitions:
  OPEN -> STUCK: on jam
  OPEN -> LOST: on lose do escalate(lost)
  STUCK -> PAID: on pay by hand
`;

async function signedIn({ services, client }, name) {
  const user = await createUser(services, { name, role: 'operator', password: 'a long enough password' });
  const { get, post } = client(undefined, user);
  return { get, post: (path, body) => post(path, body, { 'sec-fetch-site': 'same-origin' }) };
}

test('all that needs a person is listed once, with counts that equal their lists, until it is dealt with', async () => {
  const api = await testApi({ processes: { claim: CLAIM } });
  const { services, get, post, as } = api;
  const ann = await signedIn(api, 'ann');
  const list = async (query = '') => (await ann.get(`/queue?${query}`)).body.items;
  const named = async (name) => (await list()).find((item) => item.name === name);

  await play(services, 'LATE', ['send 850'], { at: Date.now() - 30 * DAY });
  await play(services, 'TRIAL', ['send 850'], { at: Date.now() - 30 * DAY, test: true });
  await play(services, 'CLAIM', ['jam'], { process: 'claim', supplier: 'OTHER' });
  await play(services, 'DEAD-END', ['lose'], { process: 'claim' });
  await play(services, 'EARLY', ['receive 856']);
  await services.store.fireDue(Date.now());
  const [shipped] = (await receive(services, order('SHIPPED') + shipment('S1', ['SHIPPED']))).documents[0].cycles;
  await (await as('support')).post(`/cycles/${shipped}/cancel`, { reason: 'Ordered twice' });
  await receive(services, shipment('S2', ['GONE-1', 'GONE-2']));
  await receive(services, order('TWICE'));
  await receive(services, order('TWICE', { quantity: 11 }));
  await receive(services, String(x12.invoice('BROKEN', 'SHIPPED', 5000)).replace(/SE\*\d+/, 'SE*99'));
  await receive(services, 'not \0 EDI', 'junk.txt');

  const all = await list();
  expect(all.map(({ kind, name, reasons }) => `${kind} ${name} ${reasons[0]}`).sort()).toEqual([
    'approval SHIPPED approval',
    'error BROKEN SyntacticallyInvalid',
    'error CLAIM STUCK',
    'error DEAD-END LOST',
    expect.stringMatching(/^escalation LATE no-/),
    'unmatched 850 TWICE conflicting',
    'unmatched 856 S2 held',
    'unmatched junk.txt unreadable',
    'unmatched receive 856 · EARLY held',
  ]);
  expect(all.filter(({ problem }) => !problem)).toEqual([]);
  const counts = (await get('/stats/queue')).body;
  for (const [kind, count] of Object.entries(counts.kinds)) expect(await list(`kind=${kind}`)).toHaveLength(count);
  expect((await get('/queue.csv')).body.trim().split('\n')).toHaveLength(counts.total + 1);
  expect(await list('partner=OTHER')).toMatchObject([{ name: 'CLAIM' }]);
  expect(await list('process=claim&reason=STUCK')).toHaveLength(1);
  for (const sort of ['priority', 'oldest', 'newest', 'amount']) {
    const paged = await allPages(
      async (after = '') => (await get(`/queue?sort=${sort}&limit=3&after=${encodeURIComponent(after)}`)).body,
    );
    expect(paged.map(({ id }) => id)).toEqual((await list(`sort=${sort}`)).map(({ id }) => id));
  }

  for (const { id, version } of all)
    expect((await ann.post(`/queue/${id}/assign`, { assignee: 'ann', seen: version })).status).toBe(200);
  expect(await list('mine=true')).toHaveLength(all.length);
  expect((await (await as('operator', 'ann')).get('/stats/queue')).body.mine).toBe(0);

  const claim = await named('CLAIM');
  expect(claim.cycle.moves).toEqual([{ event: 'pay by hand', to: 'PAID' }]);
  await post(`/cycles/${claim.id}/move`, { event: 'pay by hand', reason: 'Paid at the desk' });
  await post(`/cycles/${(await named('DEAD-END')).id}/escalations/resolve`, { reason: 'lost', note: 'Written off' });
  const { compensation } = (await named('SHIPPED')).cycle;
  await post(`/compensations/${compensation.id}/refuse`, { plan: compensation.plan, reason: 'It was wanted' });
  const { id, since } = await named('BROKEN');
  expect((await post(`/cycles/${id}/resolve`, { way: 'retry', reason: 'Once more' })).body.since).not.toBe(since);
  expect((await named('BROKEN')).since).toBe(since);
  await post(`/cycles/${(await named('BROKEN')).id}/resolve`, { way: 'reject', reason: 'Resend it' });
  await post(`/documents/${(await named('850 TWICE')).id}/dismiss`, { reason: 'A mistake' });
  await post(`/interchanges/${(await named('junk.txt')).id}/dismiss`, { reason: 'Junk' });
  await play(services, 'LATE', ['receive 855']);
  await play(services, 'EARLY');
  await receive(services, order('GONE-1'));
  expect(await list('kind=unmatched')).toMatchObject([{ name: '856 S2', assignee: 'ann' }]);
  await receive(services, order('GONE-2'));
  expect(await list()).toEqual([]);
});

test('each digit of an amount counts as three days, and a sort by amount keeps currencies apart', async () => {
  const { services, get } = await testApi();
  const items = {
    old: [20, '5', 'EUR'],
    dear: [6, '250000', 'EUR'],
    credit: [2, '-900', 'EUR'],
    yen: [1, '9000', 'JPY'],
  };
  for (const [key, [days, amount, currency]] of Object.entries(items)) {
    const { cycle } = await play(services, key, ['receive', 'syntactic failed'], {
      process: 'inbound-invoice',
      at: Date.now() - days * DAY,
    });
    await services.prisma.workItem.update({ where: { id: cycle }, data: { amount, currency } });
  }
  const names = async (sort) => (await get(`/queue?sort=${sort}`)).body.items.map(({ name }) => name);
  expect(await names('priority')).toEqual(['dear', 'old', 'yen', 'credit']);
  expect(await names('oldest')).toEqual(['old', 'dear', 'credit', 'yen']);
  expect(await names('amount')).toEqual(['dear', 'credit', 'old', 'yen']);
  expect((await get('/queue?after=nonsense')).status).toBe(400);
});

test('the second of two people is told who did what, on a cycle, a document and a delivery', async () => {
  const it = await office({
    destinations: { out: { kind: 'folder', path: 'edicycle.yaml/out', types: ['edi.ticket.done'] } },
    deliveries: { attempts: 1 },
  });
  const { services, get } = it;
  const [ann, bob] = [await it.as('operator', 'ann'), await it.as('operator', 'bob')];
  const [cycle] = await it.tickets(['LATE'], ['open'], Date.now() - DAY);
  await it.tickets(['SENT'], ['open', 'finish']);
  await services.store.fireDue(Date.now());
  const [{ id: document }] = (await receive(services, shipment('S1', ['NONE']))).documents;
  const dispatcher = it.dispatch();
  await it.quiet();
  await dispatcher.close();
  const { items } = (await get('/queue')).body;
  const seen = items.find(({ id }) => id === cycle).version;
  const delivery = items.find(({ kind }) => kind === 'delivery');

  await ann.post(`/cycles/${cycle}/notes`, { note: 'Called them' });
  const days = [3, 9];
  const answers = await Promise.all(
    [ann, bob].map(({ post }, index) =>
      post(`/cycles/${cycle}/postpone`, { until: new Date(Date.now() + days[index] * DAY), reason: 'Agreed', seen }),
    ),
  );
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
  const winner = answers.findIndex(({ status }) => status === 200);
  expect(answers[1 - winner].body.changes).toEqual([
    { by: ['ann', 'bob'][winner], action: 'postpone deadline', at: expect.any(String), reason: 'Agreed', state: null },
  ]);
  expect((await get(`/cycles/${cycle}`)).body.next).toEqual(answers[winner].body.next);

  await ann.post(`/documents/${document}/dismiss`, { reason: 'Not ours', seen: 0 });
  expect((await bob.post(`/documents/${document}/accept`, { reason: 'Ours', seen: 0 })).body.detail).toMatch(
    /ann: dismiss document, at .*Not ours/,
  );
  await ann.post(`/deliveries/${delivery.id}/retry`, { seen: delivery.version });
  const dropping = await bob.post(`/deliveries/${delivery.id}/drop`, { reason: 'No use', seen: delivery.version });
  expect(dropping.body).toMatchObject({ status: 409, changes: [{ by: 'ann', action: 'retry delivery' }] });
  expect(await it.statuses()).toEqual(['pending']);
  expect((await get('/queue')).body.items).toEqual([]);
  expect((await get('/audit?subject=LATE')).body.items).toMatchObject([
    { action: 'postpone deadline', name: 'LATE', reason: 'Agreed' },
    { action: 'add note', by: 'ann' },
  ]);
});
