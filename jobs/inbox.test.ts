import { expect, test } from 'vitest';
import { desk } from '../server/intake/testing/desk';
import { response } from '../server/intake/testing/x12';
import { listInbox } from '../server/queries/inbox';
import { DAY } from '../server/time';
import { escalateInbox } from './inbox';

const type = 'edi.escalation.document.held';

test('what is held for three days escalates once, whatever the number of workers', async () => {
  const { services, send, receive, feed } = await desk();
  const held = await send(response('PO-TEST', { test: true }), response('PO-1'));
  const past = await receive(Buffer.from('eggs, milk'), { backfill: true });
  await escalateInbox(services, Date.now() + 2.9 * DAY);
  expect(await feed({ type })).toEqual([]);

  await Promise.all([1, 2, 3].map(() => escalateInbox(services, Date.now() + 3.1 * DAY)));
  await escalateInbox(services, Date.now() + 30 * DAY);
  const notices = await feed({ type });
  expect(notices).toMatchObject([
    { subject: held.id, data: { audience: 'operator', detail: '855 PO-1: No purchase order PO-1 is known yet' } },
    { subject: past.id, data: { kind: 'file', backfill: true } },
  ]);
  expect(notices[0].data.backfill).toBeUndefined();
});

test('the inbox marks what is older than the setting, unless it is a test', async () => {
  const { services, send } = await desk({ settings: 'unmatched:\n  escalateAfter: 1h\n' });
  await send(response('PO-1'), response('PO-2', { test: true }));
  await services.db.query("UPDATE document SET received_at = received_at - interval '61 minutes'");
  await send(response('PO-3'));
  expect((await listInbox(services)).items.map(({ overdue }) => overdue)).toEqual([true, false, false]);
});
