import { createRequire } from 'node:module';
import { expect, test, vi } from 'vitest';
import { afterThisTest } from '../../runtime/testing';
import { openCursors } from '../cursors';
import { startKafka } from '../testing/kafka';
import { LIFE, numbered, office, statesByKey } from '../testing/office';
import { kafkaSender } from './kafka';

test('KAFKA_BROKERS alone sends invoices to their topic, keyed by cycle, and nothing else', async () => {
  const kafka = await startKafka();
  const { services, dispatch, emit, quiet, outcomes } = await office({});
  // These services were opened as a command's are.
  expect(await services.prisma.feedCursor.count()).toBe(0);
  await openCursors(services, services.settings.current());
  await emit({ type: 'edi.invoices', data: { invoice: { number: 'É-1' } } }, { type: 'edi.invoices.other' });
  dispatch();
  await quiet();
  expect(await kafka.read('edi.invoices')).toMatchObject([
    { key: 'A', event: { data: { invoice: { number: 'É-1' } } } },
  ]);
  expect(outcomes).toMatchObject([{ outcome: 'delivered', destination: { kind: 'kafka' } }]);
});

test('a cluster that goes away mid-flight confirms nothing, and then gets every cycle in order', async () => {
  const kafka = await startKafka();
  const { services, dispatch, tickets, quiet, outcomes } = await office({
    destinations: { bus: { kind: 'kafka', types: 'edi.ticket.*', topic: 'tickets' } },
    deliveries: { timeout: '0.5s', attempts: 1000 },
  });
  dispatch();
  dispatch();
  const keys = numbered(600);
  await tickets(keys, LIFE.events.slice(0, 1));
  await quiet();
  const delivered = () => services.prisma.delivery.count({ where: { status: 'delivered' } });

  kafka.freeze();
  await tickets(keys, LIFE.events.slice(1));
  await expect.poll(() => outcomes.at(-1).outcome).toBe('failed');
  expect(await delivered()).toBe(1200);
  kafka.thaw();
  await quiet();

  const records = await kafka.read('tickets');
  const firsts = [...new Map(records.map(({ event }) => [event.id, event])).values()];
  expect(statesByKey(firsts)).toEqual(Object.fromEntries(keys.map((key) => [key, LIFE.states])));
  expect(new Set(records.map(({ partition }) => partition)).size).toBeGreaterThan(1);
  expect(await delivered()).toBe(3000);
});

test('a partition that refuses its messages makes no other get its own twice', async () => {
  const kafka = await startKafka();
  const { dispatch, emit, quiet } = await office({
    destinations: { bus: { kind: 'kafka', types: 'edi.news', topic: 'news' } },
  });
  // The mock cannot be told to move a leader, so the client is given the answer of a broker that has lost one.
  const { prototype } = createRequire(import.meta.url)('kafkajs/src/broker');
  const { produce } = prototype;
  let refusals = 0;
  vi.spyOn(prototype, 'produce').mockImplementation(function (request) {
    const refused = request.topicData[0].partitions.some(({ partition }) => partition === 2) && ++refusals <= 4;
    if (!refused) return produce.call(this, request);
    return Promise.reject(
      Object.assign(new Error('Not the leader'), { name: 'KafkaJSProtocolError', retriable: true }),
    );
  });
  const subjects = numbered(120);
  await emit(...subjects.map((subject) => ({ type: 'edi.news', subject })));
  dispatch();
  await quiet();

  const records = await kafka.read('news');
  expect(records.map(({ key }) => key).sort()).toEqual(subjects.toSorted());
  expect(refusals).toBeGreaterThan(4);
});

test("nothing is sent to a topic whose partitions could not be learnt, and another topic's messages go", async () => {
  const kafka = await startKafka();
  const { prototype } = createRequire(import.meta.url)('kafkajs/src/cluster');
  const { addMultipleTargetTopics } = prototype;
  let refusals = 0;
  vi.spyOn(prototype, 'addMultipleTargetTopics').mockImplementation(function (topics) {
    const refused = topics.includes('news') && ++refusals === 1;
    return refused
      ? Promise.reject(Object.assign(new Error('No metadata'), { retriable: false }))
      : addMultipleTargetTopics.call(this, topics);
  });
  const sender = kafkaSender({ kind: 'kafka', brokersEnv: 'KAFKA_BROKERS' }, 5000);
  afterThisTest(sender.close);
  const parcelsFor = (type) => numbered(20).map((id) => ({ id, event: { id, type } }));

  const attempts = await sender.send([...parcelsFor('news'), ...parcelsFor('other')]);
  const errorsOf = (type) => attempts.filter(({ parcel }) => parcel.event.type === type).map(({ error }) => error);
  expect(errorsOf('news')).toEqual(Array(20).fill('No metadata'));
  expect(errorsOf('other')).toEqual(Array(20).fill(undefined));
  await sender.send(parcelsFor('news'));
  expect(await kafka.read('news')).toHaveLength(20);
});
