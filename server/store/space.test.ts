import { expect, test, vi } from 'vitest';
import { testServices } from '../runtime/testing';
import { spaceReclaimer } from './space';
import { COMMAND_LINE_ACTOR } from './types';

test('the room of dead snapshots is used again', async () => {
  const { db, store } = await testServices();
  const reclaim = spaceReclaimer(db);
  const size = async () => Number((await db.query("select pg_table_size('cycle') as bytes")).rows[0].bytes);
  const rewrite = () => db.query('update cycle set seq = seq, since = now()');
  await reclaim();
  const lines = Array.from({ length: 15 }, (_, line) => ({ line, item: `ITEM-${line}`, quantity: '1', price: '2.50' }));
  await store.submit(
    Array.from({ length: 1000 }, (_, key) => ({
      actorId: COMMAND_LINE_ACTOR,
      receivedAt: Date.now(),
      target: { process: 'purchase-order', key: `PO-${key}`, test: false },
      event: { name: 'send 850', at: Date.now(), data: { lines } },
    })),
  );
  const alone = await size();
  const vacuums = vi.spyOn(db, 'query');
  await reclaim();
  expect(vacuums).toHaveBeenCalledOnce();

  await rewrite();
  await reclaim();
  await rewrite();
  expect(await size()).toBeLessThan(2.5 * alone);
});
