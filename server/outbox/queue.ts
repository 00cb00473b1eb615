import sql, { type Sql } from 'sql-template-tag';
import type { DeliveryOutcome } from '../pipeline/deliveries';
import { select } from '../queries/select';
import type { Services } from '../runtime/services';
import type { Settings } from '../runtime/settings';
import { BATCH_BYTES, type Changed, changeDeliveries } from './lines';
import type { Attempt, Parcel } from './types';

/** `source` follows `FROM`, and gives rows of `delivery`. */
export async function loadParcels(services: Services, source: Sql): Promise<Parcel[]> {
  const rows = await select<Omit<Parcel, 'event'> & { event: string }>(
    services,
    sql`SELECT id, event, partner, reminder_seq IS NOT NULL AS reminder, failures FROM ${source}`,
  );
  return rows.map((row) => ({ ...row, event: JSON.parse(row.event) }));
}

export function dueParcels(services: Services, destination: string, limit: number): Promise<Parcel[]> {
  return loadParcels(
    services,
    sql`(SELECT *, sum(octet_length(event)) OVER (ORDER BY due_at, seq ROWS UNBOUNDED PRECEDING) AS bytes FROM delivery
         WHERE destination = ${destination} AND due_at <= now() ORDER BY due_at, seq LIMIT ${limit}) due
        WHERE bytes - octet_length(event) < ${BATCH_BYTES}`,
  );
}

/** Doubles with each failure. */
function pauseAfter(failures: number, { firstRetry, longestRetry }: Settings['deliveries']): number {
  return Math.min(longestRetry, firstRetry * 2 ** (failures - 1));
}

const OUTCOMES = { delivered: 'delivered', pending: 'failed', failed: 'gave-up' } as const;

type Settled = Changed & { id: string; kind: string; status: keyof typeof OUTCOMES };

/** Records attempts at one destination. One that arrived is delivered, even if it was dropped while on its way. */
export async function settle(services: Services, attempts: Attempt[]): Promise<void> {
  const { deliveries } = services.settings.current();
  const rows = attempts.map((attempt) => {
    const { id, failures } = attempt.parcel;
    if (attempt.error === undefined) return { id, status: 'delivered', note: attempt.remark };
    if (failures + 1 >= deliveries.attempts) return { id, status: 'failed', error: attempt.error };
    return { id, status: 'pending', error: attempt.error, pause: pauseAfter(failures + 1, deliveries) };
  });
  const byId = new Map(attempts.map((attempt) => [attempt.parcel.id, attempt]));
  await changeDeliveries<Settled>(
    services.db,
    sql`UPDATE delivery d
        SET status = a.status, note = coalesce(a.note, d.note), due_at = now() + a.pause * interval '1 ms',
            failures = failures + (a.error IS NOT NULL)::int,
            attempts = attempts || jsonb_build_object('at', floor(extract(epoch FROM now()) * 1000), 'error', a.error),
            settled_at = CASE WHEN a.status <> 'pending' THEN now() END,
            event = CASE WHEN a.status <> 'delivered' THEN event END
        FROM jsonb_to_recordset(${JSON.stringify(rows)}::jsonb) a (id uuid, status text, note text, error text, pause float8)
        WHERE d.id = a.id AND (d.status = 'pending' OR a.status = 'delivered' AND d.status <> 'delivered')
        RETURNING d.id, destination, line, kind, d.status`,
    (settled) =>
      settled.flatMap(({ id, destination: name, kind, status }) => {
        const tried = byId.get(id);
        if (!tried) return [];
        return {
          event: tried.parcel.event,
          destination: { name, kind },
          outcome: OUTCOMES[status],
          error: tried.error,
        };
      }),
  );
}

/** Hands a destination's oldest outcomes to `hear`, and says whether there were any. They go only once it has them. */
export async function report(
  services: Services,
  destination: string,
  hear: (outcomes: DeliveryOutcome[]) => Promise<void>,
): Promise<boolean> {
  const [oldest] = await select<{ id: string; outcomes: string }>(
    services,
    sql`SELECT id, outcomes FROM delivery_report WHERE destination = ${destination} ORDER BY id LIMIT 1`,
  );
  if (!oldest) return false;
  await hear(JSON.parse(oldest.outcomes));
  await select(services, sql`DELETE FROM delivery_report WHERE id = ${oldest.id}`);
  return true;
}
