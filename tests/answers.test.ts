import { expect, test } from 'vitest';
import { z } from 'zod';
import { foundCompany } from '../demo/company';
import { Network } from '../demo/network';
import { stageOutage } from '../demo/outage';
import { Player } from '../demo/player';
import { ANSWERS } from '../server/api/answers';
import { testApi } from '../server/api/testing/client';
import { Dispatcher } from '../server/outbox/dispatcher';
import { invoice, order, shipment } from '../server/queries/testing/traffic';
import { afterThisTest, recordingLogger } from '../server/runtime/testing';

/** As published, but closed, so that a member which is not described is a fault too. */
function checkerOf(api, call) {
  const [method, path] = call.toLowerCase().split(' ');
  const { schema } = api.paths[path][method].responses[200].content['application/json'];
  const whole = JSON.stringify({ ...schema, $defs: api.components.schemas }).replaceAll('components/schemas', '$defs');
  const close = (_, part) =>
    part?.type === 'object' && part.properties ? { additionalProperties: false, ...part } : part;
  return z.fromJSONSchema(JSON.parse(whole, close));
}

test('real answers are as the description says, member for member', async () => {
  const { services, get, post } = await testApi({ logger: recordingLogger().logger });
  const { body: api } = await get('/openapi.json');
  const checkers = new Map(Object.keys(ANSWERS).map((call) => [call, checkerOf(api, call)]));
  const unasked = new Set(checkers.keys());
  async function ask(call, { id, query = '', body } = {}) {
    const [method, path] = call.replace('{id}', id).split(' ');
    const answer = await (method === 'GET' ? get(path + query) : post(path, body));
    expect(answer.status, `${call}: ${answer.body.detail}`).toBe(200);
    expect.soft(checkers.get(call).safeParse(answer.body).error?.issues, call).toBeUndefined();
    if (answer.body.items) expect(answer.body.items.length, call).toBeGreaterThan(0);
    unasked.delete(call);
    return answer.body;
  }

  const player = new Player(services, (await foundCompany(services)).staff);
  const network = new Network('answers', Date.UTC(2026, 10, 17, 9));
  await player.play(network.history(20).filter(({ day }) => day < 0));
  await stageOutage(services, network, player);
  afterThisTest(new Dispatcher(services, { afterDeliveries: async () => {}, report: () => {} }).close);
  const file = order('PO-700') + shipment('S-1', ['PO-700']) + shipment('S-2', ['PO-0700']) + invoice('I-1', 'PO-700');
  const { documents } = await ask('POST /interchanges', { body: file + order('PO-701').replace(/SE\*\d+/, 'SE*99') });
  await post('/interchanges', 'PO-700, and nothing to read');
  const event = { id: 'early', event: 'receive 855', process: 'purchase-order', key: 'PO-7000' };
  await ask('POST /events', { body: event });
  await ask('POST /events', { body: [event, {}] });
  const reason = { reason: 'No longer needed' };
  expect(
    (await ask('POST /cycles/{id}/cancel', { id: documents[0].cycles[0], body: reason })).compensation,
  ).toBeTruthy();
  await player.catchUp();
  await expect.poll(async () => (await get('/deliveries?status=failed')).body.items.length).toBeGreaterThan(0);

  for (const list of ['/cycles', '/documents', '/interchanges', '/deliveries', '/inbox']) {
    const { items } = await ask(`GET ${list}`, { query: '?limit=1000' });
    for (const { id } of items.slice(0, 40)) await ask(`GET ${list}/{id}`, { id });
  }
  for (const query of ['?q=PO-700', '?q=PO-70']) await ask('GET /search', { query });
  for (const call of [...unasked].filter((each) => each.startsWith('GET'))) await ask(call);
  const [failed] = (await get('/deliveries?status=failed')).body.items;
  await ask('POST /deliveries/{id}/drop', { id: failed.id, body: reason });
  await ask('POST /documents/{id}/dismiss', { id: documents[2].id, body: reason });
});
