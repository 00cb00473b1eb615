import { expect, test } from 'vitest';
import { DAY } from '../../../server/time';
import { ORDER, PAPERS, START, scene } from '../testing/scene';

const run = (text) => (world) => world.rows(text);
const arrivals = ({ diary }) => diary.inboxes.get('audit').ids;
const deadline = (key, more) => ({ process: ORDER, key, outcome: 'no-855', due: START + 7 * DAY, ...more });

/** Each is planted in an installation that has just been found sound. */
const PLANTED = [
  ['survives', 'a held event is lost', run('delete from hold')],
  ['survives', 'the bytes of a file are lost', run('delete from interchange_content')],
  [
    'duplicate',
    'the store forgets an id',
    async ({ rows, send, deliverAll }) => {
      await rows('update hold set idempotency_key = gen_random_uuid()');
      await send(['HELD'], ['receive 855']);
      await deliverAll();
    },
  ],
  ['together', 'a state is written without its deadline', run("update cycle set due_at = null where key = 'MET'")],
  [
    'together',
    'a history is written without its messages',
    async ({ rows, send }) => {
      await send(['MUTE'], ['send 850']);
      await rows("update outbox set types = '{}' where id = (select max(id) from outbox)");
    },
  ],
  [
    'deadline',
    'a worker whose clock is ahead fires early',
    async ({ services, deliverAll }) => {
      await services.store.fireDue(START + 15 * DAY);
      await deliverAll();
    },
  ],
  [
    'deadline',
    'a deadline fires after it was met',
    ({ diary }) => diary.deadlines.push(deadline('LATE', { met: START + DAY })),
  ],
  ['delivery', 'a message is recorded as sent and never arrives', (world) => arrivals(world).splice(0)],
  ['delivery', 'messages overtake each other', (world) => arrivals(world).reverse()],
  [
    'replay',
    'a snapshot is not what its history gives',
    run(
      `update cycle set snapshot = (select snapshot from cycle where key = 'LATE') where key = '${PAPERS[0].number}'`,
    ),
  ],
  ['progress', 'no worker fires the deadlines', ({ clock }) => clock.moveTo(START + 15 * DAY)],
  ['progress', 'no worker delivers', ({ send }) => send(['NEW'], ['send 850'])],
  [
    'progress',
    'an event stays held though its cycle exists',
    async ({ rows, send, deliverAll }) => {
      await rows("update hold set awaits = 'hidden'");
      await send(['HELD'], ['send 850']);
      await rows("update hold set awaits = 'cycle purchase-order HELD'");
      await deliverAll();
    },
  ],
];

test.each(PLANTED)('the checker blames "%s" when %s', async (promise, _, plant) => {
  const world = await scene();
  const { diary, send, post, fireAt, deliverAll, faults } = world;
  await send(['LATE', 'MET'], ['send 850']);
  await send(['MET', 'HELD'], ['receive 855']);
  await fireAt(START + 7 * DAY);
  await post(PAPERS[0]);
  diary.deadlines.push(deadline('LATE'), deadline('MET', { met: START }));
  await deliverAll();
  expect(await faults()).toEqual([]);

  await plant(world);
  const blamed = new Set((await faults()).map((fault) => fault.promise));
  expect([...blamed]).toEqual([promise]);
});
