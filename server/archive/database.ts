import type pg from 'pg';
import { INBOUND_INVOICE } from '../processes/inbound-invoice';
import { withClient } from '../runtime/database';

/** The trigger `queue_history` names the same states. */
export const ARCHIVED = 'Archived';
export const ENDED = ['Processed', 'Abandoned'];
export const ARCHIVED_EVENT = 'archived';

/** Conditions on `cycle` and on `document`. */
export const IS_INVOICE_CYCLE = `cycle.process = '${INBOUND_INVOICE}' and not cycle.test`;
export const IS_INVOICE = "document.kind = 'invoice' and not document.test";

/** The day of an instant, in UTC. */
export const dayOf = (column: string): string => `to_char(${column} at time zone 'UTC', 'YYYY-MM-DD')`;

/** Rows as one array parameter a column, for `unnest`. */
export const columns = <Row>(rows: Row[], ...names: (keyof Row)[]) => names.map((name) => rows.map((row) => row[name]));

/** A query's rows as of one instant, a page at a time. The server keeps the rest, and holds no transaction open. */
export function inPages<Row extends pg.QueryResultRow>(
  pool: pg.Pool,
  { text, values }: { text: string; values?: unknown[] },
  take: (rows: Row[]) => Promise<unknown>,
): Promise<void> {
  return withClient(pool, async (client) => {
    // These queries read whole tables, whose statistics may date from when they were empty.
    await client.query('begin; set local enable_nestloop = off; set local jit = off');
    await client.query(`declare pages no scroll cursor with hold for ${text}`, values);
    await client.query('commit');
    for (;;) {
      const { rows } = await client.query<Row>('fetch 250 from pages');
      if (rows.length === 0) break;
      await take(rows);
    }
    await client.query('close pages');
  });
}
