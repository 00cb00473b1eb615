import { expect, test } from 'vitest';
import { testServices, ticketProcess } from '../runtime/testing';
import { SYSTEM_ACTOR } from './types';

test('workers share out many deadlines, and fire each once', async () => {
  const one = await testServices({ processes: { ticket: ticketProcess('1s') } });
  const other = await testServices({ databaseUrl: one.databaseUrl });
  const at = Date.now() - 1000;
  const keys = Array.from({ length: 2100 }, (_, index) => `T${index}`);
  await one.store.submit(
    keys.map((key) => ({
      actorId: SYSTEM_ACTOR,
      receivedAt: at,
      target: { process: 'ticket', key, test: false },
      event: { name: 'open', at },
    })),
  );
  const told = [];
  const onFired = (dueAt) => told.push(dueAt);
  expect(await one.store.fireDue(Date.now(), { signal: AbortSignal.abort(), onFired })).toBe(500);
  const shares = await Promise.all([one, other].map(({ store }) => store.fireDue(Date.now(), { onFired })));
  expect(Math.min(...shares)).toBeGreaterThan(0);
  expect(told).toEqual(keys.map(() => at + 1000));
  const { rows } = await one.db.query('SELECT seq, due_at, count(*)::int FROM cycle GROUP BY 1, 2');
  expect(rows).toEqual([{ seq: 2, due_at: null, count: keys.length }]);
});
