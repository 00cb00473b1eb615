// What is decided about deliveries from outside the dispatcher. Each gives the ids of those that could take it.
import sql, { type Sql } from 'sql-template-tag';
import type { Transaction } from '../store/transaction';
import { type Changed, changeDeliveriesWithin } from './lines';

type Decided = Changed & { id: string };

const idsOf = (rows: Decided[]): string[] => rows.map(({ id }) => id);

/** One that gave up gets all its attempts again; one that waits for its next attempt gets it now. */
function retryWhere(transaction: Transaction, which: Sql): Promise<string[]> {
  return changeDeliveriesWithin<Decided>(
    transaction,
    sql`UPDATE delivery
        SET status = 'pending', due_at = NULL, settled_at = NULL,
            failures = CASE WHEN status = 'failed' THEN 0 ELSE failures END
        WHERE ${which} AND (status = 'failed' OR status = 'pending' AND failures > 0) RETURNING id, destination, line`,
  ).then(idsOf);
}

export function retry(transaction: Transaction, ids: string[]): Promise<string[]> {
  return retryWhere(transaction, sql`id = ANY(${ids}::uuid[])`);
}

export function retryDeliveriesOf(transaction: Transaction, cycleIds: string[]): Promise<string[]> {
  return retryWhere(transaction, sql`cycle_id = ANY(${cycleIds}::uuid[])`);
}

export function retryFailedBefore(transaction: Transaction, before: Date): Promise<string[]> {
  return retryWhere(transaction, sql`status = 'failed' AND settled_at <= ${before}`);
}

/** It joins the end of its line, since later messages of its cycle may be under way. */
export function confirm(transaction: Transaction, id: string, note: string): Promise<string[]> {
  return changeDeliveriesWithin<Decided>(
    transaction,
    sql`UPDATE delivery SET status = 'pending', seq = DEFAULT, note = ${note}
        WHERE id = ${id} AND status = 'parked' RETURNING id, destination, line`,
  ).then(idsOf);
}

export function drop(transaction: Transaction, ids: string[], note: string): Promise<string[]> {
  return changeDeliveriesWithin<Decided & { kind: string; event: string }>(
    transaction,
    sql`UPDATE delivery SET status = 'dropped', due_at = NULL, settled_at = now(), note = ${note}
        WHERE id = ANY(${ids}::uuid[]) AND status IN ('pending', 'parked', 'failed')
        RETURNING id, destination, line, kind, event`,
    (rows) =>
      rows.map(({ destination: name, kind, event }) => ({
        event: JSON.parse(event),
        destination: { name, kind },
        outcome: 'gave-up',
        error: note,
      })),
  ).then(idsOf);
}
