import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { testServices } from '../../../server/runtime/testing';
import { simulate } from './simulation';
import { SETTINGS } from './worker';

const install = () => testServices({ settings: stringify(SETTINGS) });

test('all five processes keep the promises through losses, repeats, delays and spoiled commits', async () => {
  const services = await install();
  const { tally } = await simulate(services, { seed: '1', steps: 800, era: 450 });
  expect((await services.db.query('select distinct process from cycle')).rows).toHaveLength(5);
  const met = ['file held', 'file duplicate', 'event held', 'event duplicate', 'postpone done', 'cancel done'];
  const mishaps = ['lost on the way', 'commits spoiled', 'queues wiped', 'deliveries failed'];
  expect([...met, ...mishaps, 'endings checked', 'deadlines checked'].filter((name) => !tally[name])).toEqual([]);
});

test('a seed gives the same run again, and a fault names the seed and the step', async () => {
  const run = async (services) => simulate(services, { seed: '2', steps: 40 });
  expect(await run(await install())).toEqual(await run(await install()));

  const idle = await install();
  idle.store.nextDue = async () => null;
  idle.store.fireDue = async () => 0;
  await expect(run(idle)).rejects.toThrow(/^Seed 2, by step \d+:.*overdue deadline/s);
});
