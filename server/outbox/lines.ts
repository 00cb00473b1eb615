// A destination's deliveries of one cycle form a line, of which only the first is ever due.
import type pg from 'pg';
import type { Sql } from 'sql-template-tag';
import type { DeliveryOutcome } from '../pipeline/deliveries';
import { withClient } from '../runtime/database';
import { LOCKS, lockStatement } from '../store/locks';
import type { Transaction } from '../store/transaction';

/** A batch of messages ends once it is this large. */
export const BATCH_BYTES = 8 * 1024 * 1024;

const ADVANCE = `
  UPDATE delivery SET due_at = now()
  WHERE id = ANY(ARRAY(
    SELECT first.id FROM unnest($1::text[], $2::text[]) AS changed (destination, line),
    LATERAL (SELECT id, status, due_at FROM delivery
             WHERE destination = changed.destination AND line = changed.line AND status IN ('pending', 'failed')
             ORDER BY seq LIMIT 1) first
    WHERE first.status = 'pending' AND first.due_at IS NULL))`;

// The table grows from empty faster than its statistics, and every statement here goes by key.
const BEGIN = 'BEGIN; SET LOCAL enable_seqscan = off; SET LOCAL jit = off';

export interface Changed {
  destination: string;
  line: string;
}

/**
 * Runs a statement that changes deliveries and returns their `destination` and `line`. With it, the next of each line
 * becomes due and the outcomes are kept for the cycles.
 */
export async function changeDeliveriesWithin<Row extends Changed>(
  transaction: Pick<Transaction, 'query'>,
  change: Sql,
  outcomesOf: (rows: Row[]) => DeliveryOutcome[] = () => [],
): Promise<Row[]> {
  await transaction.query(lockStatement(LOCKS.deliveries));
  const { rows } = await transaction.query<Row>(change.text, change.values);
  await transaction.query(ADVANCE, [rows.map(({ destination }) => destination), rows.map(({ line }) => line)]);
  const outcomes = outcomesOf(rows);
  for (const name of new Set(outcomes.map(({ destination }) => destination.name))) {
    const report = [name, JSON.stringify(outcomes.filter(({ destination }) => destination.name === name))];
    await transaction.query('INSERT INTO delivery_report (destination, outcomes) VALUES ($1, $2)', report);
  }
  return rows;
}

export function changeDeliveries<Row extends Changed>(
  db: pg.Pool,
  change: Sql,
  outcomesOf?: (rows: Row[]) => DeliveryOutcome[],
): Promise<Row[]> {
  return withClient(db, async (client) => {
    await client.query(BEGIN);
    const rows = await changeDeliveriesWithin(client, change, outcomesOf);
    await client.query('COMMIT');
    return rows;
  });
}
