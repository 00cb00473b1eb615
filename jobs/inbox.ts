import sql from 'sql-template-tag';
import { loadInbox, overdueBefore } from '../server/queries/inbox';
import type { InboxEntry } from '../server/queries/inbox-views';
import type { Services } from '../server/runtime/services';
import { type Notice, OutboxRow } from '../server/store/outbox';
import { inTransaction } from '../server/store/transaction';

const AT_ONCE = 200;
const MOST_REASONS = 3;

const CLAIM = {
  name: 'claim inbox escalations',
  text: 'insert into inbox_escalation select unnest($1::uuid[]) on conflict do nothing returning subject',
};

function noticeOf({ id, kind, status, name, since, sender, receiver, reasons, backfill }: InboxEntry): Notice {
  const detail = `${name}: ${reasons.slice(0, MOST_REASONS).join('; ')}`;
  const about = { kind, status, name, since, sender, receiver, backfill: backfill || undefined };
  return {
    type: 'edi.escalation.document.held',
    subject: id,
    data: { reason: 'held', level: 1, audience: 'operator', detail, ...about },
  };
}

/** Escalates what has been in the inbox too long. Of several workers, the one whose insert wins speaks. */
export async function escalateInbox(services: Services, now: number): Promise<void> {
  const due = sql`since < ${overdueBefore(services, now)}
    AND NOT EXISTS (SELECT FROM inbox_escalation WHERE subject = inbox.id)`;
  for (;;) {
    const items = await loadInbox(services, due, AT_ONCE);
    if (items.length === 0) return;
    await inTransaction(services.db, async (transaction) => {
      const claimed = await transaction.rows<{ subject: string }>(CLAIM, [items.map(({ id }) => id)]);
      const ours = new Set(claimed.map(({ subject }) => subject));
      const outbox = new OutboxRow();
      for (const item of items) if (ours.has(item.id) && !item.test) outbox.addNotice(noticeOf(item));
      outbox.sendNotices(transaction);
    });
  }
}
