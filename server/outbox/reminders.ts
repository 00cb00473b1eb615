import sql from 'sql-template-tag';
import type { Snapshot } from '../engine/types';
import { select } from '../queries/select';
import type { FeedEvent } from '../queries/views';
import type { Services } from '../runtime/services';
import { changeDeliveries } from './lines';
import { loadParcels } from './queue';
import type { Parcel } from './types';

const UNSENT = sql`reminder_seq IS NOT NULL AND status IN ('pending', 'failed')`;

function isOpen({ data }: FeedEvent, { escalations }: Snapshot): boolean {
  return escalations.some(
    ({ open, reason, level, subject }) =>
      open && reason === data.reason && level === data.level && subject === data.subject,
  );
}

/** Withdraws the reminders whose escalation has closed. Only cycles that changed since the last look are read. */
export async function withdrawAnswered(services: Services, partner?: string): Promise<void> {
  const changed = await select<{ id: string; event: string; seq: number; snapshot: string }>(
    services,
    sql`SELECT d.id, event, c.seq, snapshot FROM delivery d JOIN cycle c ON c.id = cycle_id
        WHERE ${UNSENT} AND ${partner === undefined ? sql`true` : sql`partner = ${partner}`} AND c.seq <> reminder_seq`,
  );
  if (changed.length === 0) return;
  const seen = changed.map(({ id, event, seq, snapshot }) => ({
    id,
    seq,
    open: isOpen(JSON.parse(event), JSON.parse(snapshot)),
  }));
  await changeDeliveries(
    services.db,
    sql`UPDATE delivery d
        SET reminder_seq = s.seq, status = CASE WHEN open THEN status ELSE 'withdrawn' END,
            due_at = CASE WHEN open THEN due_at END, settled_at = CASE WHEN open THEN settled_at ELSE now() END,
            note = CASE WHEN open THEN note ELSE 'Its escalation closed before it was sent.' END
        FROM jsonb_to_recordset(${JSON.stringify(seen)}::jsonb) s (id uuid, seq int, open boolean)
        WHERE d.id = s.id AND ${UNSENT} RETURNING destination, line`,
  );
}

/** The reminders of a partner's next mail. If it had one too lately there are none, and all are put off. */
export async function nextReminders(services: Services, destination: string, partner: string): Promise<Parcel[]> {
  const { every, orders } = services.settings.current().deliveries.reminders;
  const waiting = sql`partner = ${partner} AND destination = ${destination} AND ${UNSENT} AND status = 'pending'`;
  await withdrawAnswered(services, partner);
  const putOff = await changeDeliveries(
    services.db,
    sql`UPDATE delivery SET due_at = next
        FROM (SELECT max(settled_at) + ${every}::float8 * interval '1 ms' AS next FROM delivery
              WHERE partner = ${partner} AND reminder_seq IS NOT NULL AND status = 'delivered') mail
        WHERE ${waiting} AND next > now() RETURNING destination, line`,
  );
  if (putOff.length > 0) return [];
  // Those still being gathered join in. One that has failed keeps its pause.
  return loadParcels(
    services,
    sql`delivery WHERE ${waiting} AND (failures = 0 OR due_at <= now()) ORDER BY seq LIMIT ${orders}`,
  );
}
