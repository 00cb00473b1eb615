import pMap from 'p-map';
import { expect, test } from 'vitest';
import { getCycle } from '../server/queries/cycle';
import { listCycles } from '../server/queries/cycles';
import { testServices } from '../server/runtime/testing';
import { verifyHistories } from '../server/store/verify';
import { foundCompany } from './company';
import { Network } from './network';
import { sum } from './papers';
import { Player } from './player';
import { fileOf } from './writers';

const START = Date.UTC(2026, 10, 17, 9);
const DEADLINES = /^(no-|not-|unpaid|unresolved|855-due|shipment-due|invoice-due)/;
const cents = (amount) => Math.round(Number(amount) * 100);

function expectationsOf(steps) {
  const expected = {};
  for (const { process, key, changes } of steps.flatMap((step) => step.expects))
    expected[`${process} ${key}`] = { ...expected[`${process} ${key}`], ...changes };
  return expected;
}

function factsOf({ state, escalations, compensation, amount, lines = [], totals = {} }) {
  const money = ['invoiced', 'paid', 'discount', 'deducted'].map((name) => [name, cents(totals[name])]);
  return {
    state,
    concerns: escalations.filter(({ open, reason }) => open && !DEADLINES.test(reason)).map(({ reason }) => reason),
    compensation: compensation?.status,
    amount: cents(amount),
    shipped: sum(lines.map(({ shipped }) => Number(shipped))),
    ...Object.fromEntries(money),
  };
}

async function differences(services, steps) {
  const expected = expectationsOf(steps);
  const { items } = await listCycles(services, { limit: 1000 });
  expect(items.map(({ process, key }) => `${process} ${key}`).sort()).toEqual(Object.keys(expected).sort());
  const found = await pMap(
    items,
    async ({ id, process, key }) => {
      const facts = factsOf(await getCycle(services, id));
      return Object.entries(expected[`${process} ${key}`])
        .filter(([name, value]) => String(facts[name]) !== String(value))
        .map(([name, value]) => `${key}: ${name} is ${facts[name]}, not ${value}`);
    },
    { concurrency: 4 },
  );
  return found.flat();
}

test('every story of the past ends as it was meant to, with sound histories', async () => {
  const services = await testServices();
  const player = new Player(services, (await foundCompany(services)).staff);
  const past = new Network('test', START).history(200).filter(({ day }) => day < 0);

  expect.soft(await player.play(past)).toEqual([]);
  await player.catchUp();
  expect.soft(await differences(services, past)).toEqual([]);
  const { cycles, faults } = await verifyHistories(services.db, services.catalogue);
  expect(faults).toEqual([]);
  expect(cycles).toBeGreaterThan(300);
});

test('live trades, whose documents all bear one date, end as they were meant to', async () => {
  const services = await testServices();
  const player = new Player(services, (await foundCompany(services)).staff);
  const network = new Network('live', START);
  const steps = Array.from({ length: 60 }, () => network.liveTrade(START)).flat();

  expect.soft(await player.play(steps.sort((one, other) => one.day - other.day))).toEqual([]);
  await player.catchUp();
  expect.soft(await differences(services, steps)).toEqual([]);
});

test('a seed gives the same files each time, and another seed others', () => {
  const files = (seed) =>
    new Network(seed, START).history(30).flatMap(({ paper }) => (paper ? `${fileOf(paper).bytes}` : []));
  expect(files('one')).toEqual(files('one'));
  expect(files('one')).not.toEqual(files('other'));
});
