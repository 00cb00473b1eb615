import { expect, test } from 'vitest';
import { allowManyKeyLocks, LOCKS, lockKeys, MOST_KEY_LOCKS } from '../store/locks';
import { desk } from './testing/desk';
import { order, shipment } from './testing/x12';

const keys = (length) => Array.from({ length }, (_, index) => `PO-${index}`);
const forManyOrders = () =>
  shipment('S-1', Object.fromEntries(keys(MOST_KEY_LOCKS + 1).map((key) => [key, [[1, 'BOLT']]])));
const HAS_ALL_KEYS = `exists (select from pg_locks where pid = pg_backend_pid()
  and locktype = 'advisory' and objsubid = 2 and objid = ${LOCKS.allKeys} and mode = 'ExclusiveLock')`;
const waitingForKey = (services) =>
  services.db
    .query(`select from pg_locks join pg_database on oid = database
      where datname = current_database() and locktype = 'advisory' and objsubid = 1 and not granted`)
    .then(({ rowCount }) => rowCount);

test('a document for many cycles waits for its own keys, and events for other keys pass it', async () => {
  const { services, send, report, order: cycleOf } = await desk();
  await send(order('PO-7'), order('OTHER'));
  let taken: Promise<unknown>;
  await services.store.transaction(async (earlier) => {
    lockKeys(earlier, ['PO-7']);
    await earlier.settled();
    taken = send(forManyOrders());
    await expect.poll(() => waitingForKey(services)).toBe(1);
    expect(await report('OTHER', 'receive 855', undefined, 'purchase-order')).toMatchObject({ status: 'applied' });
  });
  expect(await taken).toMatchObject({ cycles: [(await cycleOf('PO-7')).id] });
});

test('after losing a deadlock it takes the lock on all keys', async () => {
  const { services, send } = await desk();
  await services.db.query(`create sequence attempt;
    create function lose_unless_alone() returns trigger language plpgsql as $$ begin
      perform nextval('attempt');
      if not ${HAS_ALL_KEYS} then raise deadlock_detected; end if;
      return null;
    end $$;
    create trigger lose after insert on hold execute function lose_unless_alone()`);
  expect(await send(forManyOrders())).toMatchObject({ status: 'held' });
  expect((await services.db.query('select last_value::int from attempt')).rows).toEqual([{ last_value: 2 }]);
});

test('keys beyond a quarter of the lock table are locked as a whole', async () => {
  const { services } = await desk();
  const hasAllKeys = (count) =>
    services.store.transaction(async (transaction) => {
      allowManyKeyLocks(transaction);
      lockKeys(transaction, keys(count));
      return (await transaction.query(`select ${HAS_ALL_KEYS} as has`)).rows[0].has;
    });
  expect([await hasAllKeys(20_000), await hasAllKeys(60_000)]).toEqual([false, true]);
});
