import { expect, test } from 'vitest';
import { testServices } from '../server/runtime/testing';
import { COMMAND_LINE_ACTOR } from '../server/store/types';
import { playVisits } from './punchout';

test('the visits end in every way, and their orders and invoices go through', async () => {
  const services = await testServices();
  expect(await playVisits(services, { actorId: COMMAND_LINE_ACTOR }, Date.now())).toEqual([]);
  await services.store.fireDue(Date.now());
  const { rows } = await services.db.query(
    `select process || ' ' || state || case when escalated then '!' else '' end as name, count(*)::int from cycle group by 1`,
  );
  expect(Object.fromEntries(rows.map(({ name, count }) => [name, count]))).toEqual({
    'punchout SHOPPING': 1,
    'punchout EDITING': 1,
    'punchout SETUP_FAILED!': 1,
    'punchout CART_RETURNED': 2,
    'punchout CONVERTED': 16,
    'punchout CONVERTED!': 1,
    'punchout ABANDONED': 12,
    'punchout EXPIRED': 2,
    'purchase-order SENT': 1,
    'purchase-order CLOSED': 19,
    'inbound-invoice Routed': 19,
  });
});
