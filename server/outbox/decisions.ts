// What is decided about a delivery from outside the dispatcher. Each says whether the delivery could take it.
import sql, { type Sql } from 'sql-template-tag';
import type { Services } from '../runtime/services';
import { type Changed, changeDeliveries } from './lines';

/** One that gave up gets all its attempts again; one that waits for its next attempt gets it now. */
async function retryWhere({ db }: Services, which: Sql): Promise<number> {
  const retried = await changeDeliveries(
    db,
    sql`UPDATE delivery
        SET status = 'pending', due_at = NULL, settled_at = NULL,
            failures = CASE WHEN status = 'failed' THEN 0 ELSE failures END
        WHERE ${which} AND (status = 'failed' OR status = 'pending' AND failures > 0) RETURNING destination, line`,
  );
  return retried.length;
}

export async function retry(services: Services, id: string): Promise<boolean> {
  return (await retryWhere(services, sql`id = ${id}`)) > 0;
}

export function retryDeliveriesOf(services: Services, cycleId: string): Promise<number> {
  return retryWhere(services, sql`cycle_id = ${cycleId}`);
}

export function retryFailedBefore(services: Services, before: Date): Promise<number> {
  return retryWhere(services, sql`status = 'failed' AND settled_at <= ${before}`);
}

/** It joins the end of its line, since later messages of its cycle may be under way. */
export async function confirm({ db }: Services, id: string, note: string): Promise<boolean> {
  const confirmed = await changeDeliveries(
    db,
    sql`UPDATE delivery SET status = 'pending', seq = DEFAULT, note = ${note}
        WHERE id = ${id} AND status = 'parked' RETURNING destination, line`,
  );
  return confirmed.length > 0;
}

export async function drop({ db }: Services, id: string, note: string): Promise<boolean> {
  const dropped = await changeDeliveries<Changed & { kind: string; event: string }>(
    db,
    sql`UPDATE delivery SET status = 'dropped', due_at = NULL, settled_at = now(), note = ${note}
        WHERE id = ${id} AND status IN ('pending', 'parked', 'failed') RETURNING destination, line, kind, event`,
    (rows) =>
      rows.map(({ destination: name, kind, event }) => ({
        event: JSON.parse(event),
        destination: { name, kind },
        outcome: 'gave-up',
        error: note,
      })),
  );
  return dropped.length > 0;
}
