import { expect, test, vi } from 'vitest';
import { startKafka } from '../outbox/testing/kafka';
import { readFeed } from '../queries/feed';
import { afterThisTest, recordingLogger, testServices, ticketProcess } from '../runtime/testing';
import { consumeErpEvents } from './erp-events';
import { refusalsIn } from './refused-events';
import { hasErpTopic } from './settings';

const event = (key, name) => ({ id: `${key} ${name}`, process: 'ticket', key, event: name });

async function setUp() {
  const kafka = await startKafka();
  const { logger } = recordingLogger();
  const services = await testServices({
    settings: 'erpEvents: erp',
    processes: { ticket: ticketProcess('1d') },
    logger,
  });
  function listen(group = 'edicycle') {
    const stop = new AbortController();
    const ended = consumeErpEvents(services, { ...services.settings.current().erpEvents, group }, stop.signal).catch(
      (error) => error,
    );
    const close = () => {
      stop.abort();
      return ended;
    };
    afterThisTest(close);
    return { ended, close };
  }
  const states = async () =>
    Object.fromEntries((await services.prisma.cycle.findMany()).map(({ key, state }) => [key, state]));
  const deadLetters = async () => (await readFeed(services, { type: 'edi.dead-letter.event' })).items;
  return { kafka, services, listen, states, deadLetters };
}

test('events and arrays of them apply; a malformed or rejected one is a dead letter, and blocks nothing', async () => {
  const { kafka, services, listen, states, deadLetters } = await setUp();
  expect(hasErpTopic(services.settings.current())).toBe(true);
  await kafka.write(
    'erp',
    event('A', 'open'),
    '{"id": ',
    [event('B', 'open'), { id: 'x', event: 'open' }, event('B', 'finish')],
    event('B', 'postpone'),
    event('A', 'open'),
    event('A', 'postpone'),
  );
  const codecs = ['gzip', 'snappy', 'lz4', 'zstd'];
  // Long and repetitive, since a batch that compression would not shorten is sent without.
  const data = 'compressible '.repeat(4000);
  for (const codec of codecs)
    await kafka.writeWith(
      ['-p', '1', '-z', codec],
      'erp',
      { ...event(codec, 'open'), data },
      { ...event(codec, 'finish'), data },
    );
  listen();
  await expect
    .poll(states)
    .toEqual({ A: 'POSTPONED', B: 'DONE', ...Object.fromEntries(codecs.map((codec) => [codec, 'DONE'])) });
  await expect.poll(deadLetters).toMatchObject([
    { subject: 'erp/0/1', data: { reason: expect.stringContaining('not JSON'), message: '{"id": ' } },
    { subject: 'erp/0/2', data: { id: 'x', reason: expect.stringContaining('process: is required') } },
    { subject: 'erp/0/3', data: { id: 'B postpone', cycle: expect.any(String) } },
  ]);
  const { rows } = await services.db.query('SELECT DISTINCT name FROM history JOIN actor ON id = actor_id');
  expect(rows).toEqual([{ name: 'Kafka topic erp' }]);
});

test('an offset is committed only after our own commit', async () => {
  const { kafka, services, listen, states, deadLetters } = await setUp();
  await kafka.write('erp', 'not an event');
  const first = listen();
  await expect.poll(deadLetters).toHaveLength(1);
  const submit = vi.spyOn(services.store, 'submit').mockRejectedValue(new Error('The database is away.'));
  await kafka.write('erp', event('A', 'open'));
  expect((await first.ended).message).toContain('The database is away.');

  submit.mockRestore();
  listen();
  await expect.poll(states, { timeout: 60_000 }).toEqual({ A: 'WAITING' });
  expect(await deadLetters()).toHaveLength(1);
});

test('a message that is read again gets no second dead letter, and does not apply after its first', async () => {
  const { kafka, services, listen, states, deadLetters } = await setUp();
  await kafka.write('erp', 'not an event', [event('A', 'open'), { event: 'open' }, event('A', 'postpone')]);
  // A refusal that would not be given a second time.
  vi.spyOn(services.store, 'submit').mockImplementationOnce(async (requests) => [
    ...(await services.store.submit(requests.slice(0, 1))),
    { status: 'rejected', cycle: null, state: null, reason: 'Not now' },
  ]);
  const first = listen();
  await expect.poll(deadLetters).toMatchObject([0, 1, 2].map((index) => ({ data: { index } })));
  await first.close();

  // Another group has no offsets, as after a kill before they were committed.
  await kafka.write('erp', event('B', 'open'), 'nor is this');
  listen('again');
  await expect.poll(states).toEqual({ A: 'WAITING', B: 'WAITING' });
  const subjects = async () => (await deadLetters()).map(({ subject }) => subject);
  await expect.poll(subjects).toEqual(['erp/0/0', 'erp/0/1', 'erp/0/1', 'erp/0/3']);
});

test('another message at a refused offset, as in a topic that was made again, is not passed over', async () => {
  const services = await testServices({ logger: recordingLogger().logger });
  const placeOf = (text) => ({ record: { partition: 0, offset: '7', value: Buffer.from(text) }, index: 0 });
  const [old, other] = [placeOf('old'), placeOf('other')];
  await (await refusalsIn(services, 'erp', [old.record])).send([{ ...old, why: { reason: 'No' } }]);
  const { hasLetter } = await refusalsIn(services, 'erp', [other.record]);
  expect([old, other].map(hasLetter)).toEqual([true, false]);
});
