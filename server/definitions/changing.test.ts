import { randomUUID } from 'node:crypto';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { testApi } from '../api/testing/client';
import { startMigration } from '../operations/processes';
import { verifyHistories } from '../store/verify';
import { DAY } from '../time';
import { resumeMigration, runMigration } from './migrate';
import { chasing } from './testing/rules';

const V1 = chasing(['7d -> remind(late)', '14d -> escalate(late)']);
const START = Math.floor(Date.now() / DAY) * DAY - 30 * DAY;
const day = (n) => new Date(START + n * DAY).toISOString();

async function loans(source = V1) {
  const api = await testApi({ processes: { loan: source } });
  const { services, post } = api;
  return {
    ...api,
    async send(...events) {
      const all = events.map(([event, key, at, data]) => ({
        id: randomUUID(),
        process: 'loan',
        event,
        key,
        at: day(at),
        data,
      }));
      return (await post('/events', all)).body.results;
    },
    async change(text) {
      writeFileSync(join(services.dataDir, 'processes/loan.yaml'), text);
      await services.definitions.load();
    },
    verify: async () => (await verifyHistories(services.db, services.catalogue)).faults,
  };
}

test('a migration is previewed, maps states, is audited, replays, and forgets no timer', async () => {
  const { services, send, change, get, post, verify } = await loans();
  const [reminded] = await send(
    ['ask', 'reminded', 21],
    ['ask', 'late', 17],
    ['ask', 'ended', 21],
    ['answer', 'ended', 22],
  );
  await services.store.fireDue(Date.now());
  await change(chasing(['7d -> remind(late)', '12d -> escalate(late)'], 'PENDING'));
  expect((await send(['ask', 'new', 29], ['create', 'reminded', 29])).map(({ state }) => state)).toEqual([
    'PENDING',
    'WAITING',
  ]);
  expect((await get('/cycles?process=loan&version=1&phase=running')).body.items).toHaveLength(2);

  const path = '/processes/loan/migrations';
  const states = { WAITING: 'PENDING' };
  expect((await post(path, { reason: 'Sooner' })).body).toMatchObject({ status: 409, unmapped: ['WAITING'] });
  expect((await post(`${path}/preview`, { states: { WAITING: 'PENDNG' } })).body.detail).toContain(
    'Did you mean PENDING?',
  );
  expect((await post(`${path}/preview`, { states })).body).toMatchObject({
    cycles: 2,
    states: [{ version: 1, state: 'WAITING', to: 'PENDING', cycles: 2, dueAtOnce: 1 }],
    firing: [{ what: 'escalate(late)', cycles: 1 }],
  });
  expect((await get('/processes/loan')).body.behind).toBe(2);

  expect((await post(path, { states, reason: 'Sooner' })).body).toMatchObject({ status: 'done', moved: 2, stayed: 0 });
  expect(await services.store.fireDue(Date.now())).toBe(1);
  expect(await services.store.nextDue()).toBe(START + 33 * DAY);
  expect((await get(`/cycles/${reminded.cycle}`)).body).toMatchObject({
    state: 'PENDING',
    since: day(21),
    escalations: [{ reason: 'late', level: 1, open: true }],
  });
  expect((await get('/processes/loan')).body).toMatchObject({
    behind: 0,
    counts: [
      { state: 'PENDING', count: 3 },
      { state: 'DONE', count: 1 },
    ],
  });
  expect(await services.prisma.audit.findMany({ where: { subject: 'loan' } })).toMatchObject([{ reason: 'Sooner' }]);
  expect(await verify()).toEqual([]);
  expect((await post('/processes/loan/what-if', {})).body).toMatchObject({ cycles: 4, different: 0 });
  expect((await get('/processes/loan/versions/2')).body.differences.flat()).toContainEqual({
    change: 'added',
    line: 9,
    text: '  - PENDING timeout 12d -> escalate(late)',
  });
});

test('a migration that is cut short is taken up again, while its cycles move, and recalls what they were told', async () => {
  const v1 = `${V1}facts: [pay]\n`;
  const { services, send, change, get, verify } = await loans(v1);
  const keys = Array.from({ length: 1600 }, (_, n) => `L${n}`);
  await send(...keys.map((key) => ['ask', key, 29, { amount: '10.00' }]));
  await change(`${v1}remember:\n  ask: { owed: event.amount }\n  pay: { owed: cycle.owed - event.amount }\n`);

  const id = await startMigration(
    services,
    { actorId: 2, name: 'admin', role: 'admin' },
    { process: 'loan', reason: 'Sums' },
  );
  const stopper = new AbortController();
  await runMigration(services, id, { signal: stopper.signal, report: () => stopper.abort() });
  expect((await get('/processes/loan')).body.migrations).toMatchObject([{ status: 'running' }]);

  const moving = keys.slice(-100).map((key) => send(['pay', key, 29, { amount: '2.50' }]));
  await Promise.all([...moving, resumeMigration(services, new AbortController().signal), runMigration(services, id)]);
  expect((await get('/processes/loan')).body).toMatchObject({
    behind: 0,
    migrations: [{ status: 'done', moved: 1600 }],
  });
  const { rows } = await services.db.query(
    "select snapshot::json #>> '{remembered,owed}' as owed, seq, count(*)::int from cycle group by 1, 2 order by 1",
  );
  expect(rows).toEqual([
    { owed: '10.00', seq: 2, count: 1500 },
    { owed: '7.5', seq: 3, count: 100 },
  ]);
  expect(await verify()).toEqual([]);
});

test('a what-if simulates timers, names the cycles that differ, and changes nothing', async () => {
  const { services, send, post } = await loans();
  await send(
    ...['quick', 'slow', 'late', 'silent'].map((key) => ['ask', key, 0]),
    ['answer', 'quick', 1],
    ['answer', 'slow', 5],
  );
  await services.store.fireDue(START + 7 * DAY);
  await send(['answer', 'late', 10]);
  await services.store.fireDue(START + 14 * DAY);
  const stored = async () =>
    (await services.db.query('select id, head, (select count(*) from definition) from cycle order by id')).rows;
  const before = await stored();
  const whatIf = async (body) => (await post('/processes/loan/what-if', body)).body;
  const changes = ({ items }) => items.map(({ key, changes }) => `${key}: ${changes}`);

  expect(await whatIf({ source: V1 })).toMatchObject({
    cycles: 4,
    different: 0,
    escalations: { recorded: 3, before: 3, after: 3 },
  });
  const sooner = await whatIf({ deadlines: { WAITING: '3d' } });
  expect(changes(sooner)).toEqual(['slow: escalations', 'late: timing', 'silent: timing']);
  expect(sooner.reasons).toEqual([{ reason: 'late', recorded: 3, before: 3, after: 4 }]);
  expect(sooner.items[0].after.escalations).toMatchObject([{ at: day(3) }]);
  expect((await whatIf({ deadlines: { WAITING: '+4d' } })).escalations.after).toBe(2);

  const dropped = await whatIf({ source: chasing(['8d -> LOST']).replace('DONE]', 'DONE, LOST]') });
  expect(changes(dropped)).toEqual(['late: state,escalations,refusals', 'silent: state,escalations']);
  const renamed = { source: V1.replaceAll('WAITING', 'PENDING'), states: { WAITING: 'PENDING' } };
  expect((await whatIf(renamed)).different).toBe(0);
  const restless = await whatIf({ source: chasing(['1s -> WAITING']) });
  expect(restless).toMatchObject({ cycles: 4, different: 4 });

  const nagging = await whatIf({ source: chasing(['12h -> escalate(late)', '1d -> WAITING']) });
  expect(nagging.items.at(-1).after.escalations.length, 'more than a snapshot keeps').toBeGreaterThanOrEqual(30);

  expect(await whatIf({ source: V1.replace('-> DONE', '-> DUNE') })).toMatchObject({
    status: 422,
    errors: [{ line: 5 }],
  });
  expect((await whatIf({ deadlines: { WAITNG: '3d' } })).detail).toContain('Did you mean WAITING?');
  expect(await stored()).toEqual(before);
});

test('a retired process starts no cycle and finishes those in flight, until its file is saved again', async () => {
  const { services, send, change, get, post } = await loans();
  const retire = async (name) => (await post(`/processes/${name}/retire`, { reason: 'Replaced' })).body;
  await send(['ask', 'open', 29]);
  expect((await retire('vmi')).detail).toContain('built-in');
  expect((await retire('loan')).detail).toContain('Remove that file first');

  rmSync(join(services.dataDir, 'processes/loan.yaml'));
  await services.definitions.load();
  expect(await retire('loan')).toMatchObject({ origin: 'retired', faults: [] });
  // Another machine's copy, from before.
  await services.catalogue.publish([{ name: 'loan', source: V1, fromFile: true, changedAt: START }]);
  expect(await send(['ask', 'new', 29], ['answer', 'open', 29])).toMatchObject([
    { status: 'rejected', reason: 'loan is retired, and has no cycle new' },
    { status: 'applied', state: 'DONE' },
  ]);

  await change(V1);
  expect((await get('/processes/loan')).body).toMatchObject({ origin: 'own', version: 1 });
  expect(await send(['ask', 'new', 29])).toMatchObject([{ state: 'WAITING' }]);
});
