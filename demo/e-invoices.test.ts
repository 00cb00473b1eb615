import { expect, test } from 'vitest';
import { listCycles } from '../server/queries/cycles';
import { testServices } from '../server/runtime/testing';
import { foundCompany } from './company';
import { playEInvoices } from './e-invoices';

test('each e-invoice of the demo ends as it was meant to, and no status is left waiting', async () => {
  const services = await testServices();
  const expected = await playEInvoices(services, (await foundCompany(services)).staff, Date.now());
  const { items } = await listCycles(services, { limit: 1000 });
  expect(Object.fromEntries(items.map(({ key, state }) => [key, state]))).toEqual(expected);
  expect(await services.prisma.hold.count({ where: { documentId: { not: null } } })).toBe(0);
});
