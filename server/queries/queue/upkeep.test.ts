import fc from 'fast-check';
import { expect, test } from 'vitest';
import { testServices } from '../../runtime/testing';
import { listInbox } from '../inbox';
import { invoice, order, play, receive, shipment } from '../testing/traffic';

const arrivalsOf = (services, [a, b]) => ({
  order: () => receive(services, order(a)),
  other: () => receive(services, order(b)),
  rival: () => receive(services, order(a, { quantity: 11 })),
  shipment: () => receive(services, shipment(`S${a}`, [a, b]).replace('BOLT', 'BO\0LT')),
  invoice: () => receive(services, invoice(`I${a}`, a)),
  broken: () => receive(services, invoice(`B${a}`, b).replace(/SE\*\d+/, 'SE*99')),
  event: () => play(services, b, ['receive 855'], { data: { note: '\0 \ud800 \\u0000' } }),
  deadlines: () => services.store.fireDue(Date.now()),
});

test("whatever arrives, in turn or at once, the queue's rows are the inbox and the cycles in trouble", async () => {
  const services = await testServices();
  const ids = async (query) => (await services.db.query(query)).rows.map(({ id }) => id).sort();
  const names = fc.shuffledSubarray(Object.keys(arrivalsOf(services, [])), { minLength: 3 });
  let run = 0;
  await fc.assert(
    fc.asyncProperty(names, fc.boolean(), async (chosen, atOnce) => {
      const arrivals = arrivalsOf(services, [`A${++run}`, `B${run}`]);
      if (atOnce) await Promise.all(chosen.map((name) => arrivals[name]()));
      else for (const name of chosen) await arrivals[name]();
      const inbox = (await listInbox(services, { limit: 1000 })).items.map(({ id }) => id);
      const cycles = await ids('select id from cycle where escalated');
      expect(await ids('select id from work_item')).toEqual([...inbox, ...cycles].sort());
    }),
    { seed: 16, numRuns: 10 },
  );
  expect((await ids('select id from work_item')).length).toBeGreaterThan(10);
});
