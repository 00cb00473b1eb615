import { expect, test } from 'vitest';
import { createUser } from '../auth/users';
import { invoice } from '../intake/testing/x12';
import { office, US } from '../outbox/testing/office';
import { afterDeliveries } from '../pipeline/deliveries';
import { advanceBulks } from './bulk/run';

test('retrying an invoice, alone or in bulk, is on its delivery’s record, and stops a stale drop', async () => {
  const { services, dispatch, quiet, get, post, list } = await office({
    us: US,
    destinations: { erp: { kind: 'folder', path: 'edicycle.yaml/erp', types: ['edi.invoices'] } },
    deliveries: { attempts: 1 },
  });
  for (const number of ['I', 'J']) await post('/interchanges', invoice(number, '', 50000));
  const dispatcher = dispatch((outcomes) => afterDeliveries(services, outcomes));
  await quiet();
  await dispatcher.close();
  const deliveries = await list({ status: 'failed' });
  const [alone, inBulk] = deliveries;

  await post(`/cycles/${alone.cycle}/resolve`, { way: 'retry', reason: 'The ERP is back' });
  const { id } = (await post('/bulk', { items: [{ id: inBulk.cycle }] })).body;
  await post(`/bulk/${id}/start`, { action: 'retry', reason: 'The ERP is back' });
  await advanceBulks(services);

  for (const { id, version } of deliveries) {
    const { body } = await post(`/deliveries/${id}/drop`, { reason: 'Keyed in by hand', seen: version });
    expect(body).toMatchObject({ status: 409, changes: [{ action: 'retry delivery', reason: 'The ERP is back' }] });
  }
  expect((await get('/deliveries?status=pending')).body.items).toHaveLength(2);
});

test('a retried delivery that fails again comes back to whoever had it', async () => {
  const { services, dispatch, emit, quiet, get, post, list } = await office({
    destinations: { erp: { kind: 'folder', path: 'edicycle.yaml/erp', types: ['edi.news'] } },
    deliveries: { attempts: 1 },
  });
  await createUser(services, { name: 'clerk', role: 'operator', password: 'a long enough secret' });
  await emit({ type: 'edi.news' });
  dispatch();
  await quiet();
  const [{ id }] = await list();
  for (const assignee of ['clerk', null]) {
    await post(`/queue/${id}/assign`, { assignee });
    expect((await post(`/deliveries/${id}/retry`, {})).status).toBe(200);
    await quiet();
    expect((await get('/queue')).body.items).toMatchObject([{ id, assignee }]);
  }
});
