import { expect, test } from 'vitest';
import { getStockPast, listStock } from '../server/queries/stock';
import { testServices } from '../server/runtime/testing';
import { foundCompany } from './company';
import { playStock } from './stock';

test('the stock has been replenished, lacks one report and awaits one approval', async () => {
  const services = await testServices();
  expect(await playStock(services, (await foundCompany(services)).staff, Date.now())).toEqual([]);
  await services.store.fireDue(Date.now());

  const { items } = await listStock(services, {});
  const inState = (wanted) => items.filter(({ state }) => state === wanted);
  expect(items).toHaveLength(20);
  const [doubtful, ...others] = inState('AWAITING_APPROVAL');
  expect(others).toEqual([]);
  expect(
    inState('UNREPORTED')
      .map(({ escalated }) => escalated)
      .sort(),
  ).toEqual([false, false, false, false, true]);
  expect(inState('ORDERED').length).toBeGreaterThan(0);
  expect(new Set(items.map(({ reorderPoint }) => reorderPoint.source))).toEqual(
    new Set(['file', 'report', 'observed']),
  );
  const { levels, orders } = await getStockPast(services, doubtful.id);
  expect(levels).toHaveLength(19);
  expect(orders.filter(({ status }) => status === 'arrived').length).toBeGreaterThan(1);
});
