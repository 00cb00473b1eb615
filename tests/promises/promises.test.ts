import { expect, test } from 'vitest';
import { testServices } from '../../server/runtime/testing';
import { DAY } from '../../server/time';
import { PROMISES } from './checker';
import { SABOTAGES } from './simulation/saboteur';
import { LIFE, ORDER, PAPERS, START, scene } from './testing/scene';

const [order, confirmation, shipment, invoice] = PAPERS;
const keys = (count) => Array.from({ length: count }, (_, index) => `P${index}`);
const CONTENTS = `select (select json_agg(cycle order by id) from cycle) as cycles,
  (select count(*) from history) as events, (select count(*) from outbox where types <> '{}') as commits`;

test(PROMISES.survives, async () => {
  const { services, send, post, deliverAll, rows, faults } = await scene();
  expect([await post(shipment), await post({ ...order, garbled: true })]).toEqual(['held', 'rejected']);
  expect(await send(['A'], ['send 850', 'dance'])).toEqual(['applied', 'rejected']);
  expect(await send(['B'], ['receive 855'])).toEqual(['held']);
  await deliverAll();

  await rows(`select pg_terminate_backend(pid) from pg_stat_activity
    where datname = current_database() and pid <> pg_backend_pid()`);
  expect(await faults(await testServices({ databaseUrl: services.databaseUrl }))).toEqual([]);
});

test(PROMISES.duplicate, async () => {
  const { send, post, deliverAll, rows, faults } = await scene();
  const papers = [order, confirmation, shipment, invoice];
  const all = async () => [...(await send(['A'], LIFE.slice(0, 3))), ...(await Promise.all(papers.map(post)))];
  const racing = (await Promise.all([all(), all(), all()])).flat();
  expect(racing.filter((status) => status !== 'duplicate')).toEqual(Array(7).fill('applied'));
  await deliverAll();

  const [before] = await rows(CONTENTS);
  expect(new Set(await all())).toEqual(new Set(['duplicate']));
  expect(await rows(CONTENTS)).toEqual([before]);
  // A new envelope is acknowledged anew, and that is all.
  expect(await post({ ...shipment, control: 99 })).toBe('duplicate');
  expect(await rows(CONTENTS)).toMatchObject([{ cycles: before.cycles, events: before.events }]);
  expect(await faults()).toEqual([]);
});

test(PROMISES.together, async () => {
  const { saboteur, send, post, deliverAll, rows, faults } = await scene();
  await send(keys(3), ['send 850']);
  await post(order);
  const before = await rows(CONTENTS);
  await saboteur.during(() => send(keys(3), LIFE), 'connection lost');
  await saboteur.during(() => post(confirmation), 'connection lost');
  expect(await rows(CONTENTS)).toEqual(before);

  for (const [index, sabotage] of SABOTAGES.entries()) {
    await saboteur.during(() => send(keys(3), [LIFE[index + 1]]), sabotage);
    await saboteur.during(() => post(PAPERS[index + 1]), sabotage);
    await deliverAll();
    expect(await faults()).toEqual([]);
  }
  expect(saboteur.strikes).toBe(8);
});

test(PROMISES.deadline, async () => {
  const { clock, diary, worker, send, fireAt, deliverAll, faults } = await scene();
  const due = START + 7 * DAY;
  await send(['LATE', 'MET'], ['send 850']);
  worker.addStaleJob();
  await fireAt(due - 1);
  expect(worker.tally['deadlines fired']).toBe(0);

  await send(['MET'], ['receive 855']);
  const deadline = { process: ORDER, outcome: 'no-855', due };
  diary.deadlines.push({ ...deadline, key: 'LATE' }, { ...deadline, key: 'MET', met: clock.now });
  worker.wipeQueue();
  await fireAt(due + 1000);
  worker.addStaleJob();
  await fireAt(due + 2000);
  expect(worker.tally).toMatchObject({ 'deadlines fired': 1, 'queues wiped': 1 });
  await deliverAll();
  expect(await faults()).toEqual([]);
});

test(PROMISES.delivery, async () => {
  const { diary, saboteur, worker, send, deliverAll, faults } = await scene();
  await send(keys(20), LIFE);
  // Two commits make the deliveries of the two destinations, and the third would record that some were sent.
  await saboteur.during(() => worker.deliver(), 'connection lost', 2);
  await deliverAll();

  const { ids } = diary.inboxes.get('audit');
  expect(worker.tally['deliveries failed']).toBeGreaterThan(0);
  expect(saboteur.strikes).toBe(1);
  expect(new Set(ids).size).toBe(20 * 7);
  expect(ids.length).toBeGreaterThan(20 * 7);
  expect(await faults()).toEqual([]);
});

test(PROMISES.replay, async () => {
  const { diary, send, post, fireAt, deliverAll, faults } = await scene();
  await send(['A'], ['send 850']);
  await fireAt(START + 15 * DAY);
  await send(['A'], LIFE.toReversed());
  for (const paper of PAPERS.toReversed()) await post(paper);
  diary.endings.push(...['A', order.number].map((key) => ({ process: ORDER, key, states: ['CLOSED'] })));
  await deliverAll();
  expect(await faults()).toEqual([]);
});
