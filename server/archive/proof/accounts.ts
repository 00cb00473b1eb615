// Received = archived + in progress. Each statement sees one instant, and an entry of the queue commits with its
// cause, so that a server that is writing makes no invoice look lost.
import type pg from 'pg';
import { INBOUND_INVOICE } from '../../processes/inbound-invoice';
import { MOST_FAULTS } from '../../store/verify';
import { ARCHIVED, ENDED, IS_INVOICE, IS_INVOICE_CYCLE } from '../database';
import { COVERS_CYCLE } from '../histories';
import type { Faults } from './faults';

export interface Accounts {
  invoices: { received: number; archived: number; inProgress: number; escaped: number };
  /** What waits for the archiver. */
  pending: { originals: number; histories: number };
}

const PATIENCE = "interval '5 minutes'";
const queued = (subject: string) => `select from archive_queue where subject = ${subject}`;
const ESCAPED = `cycle.state in ('${[...ENDED, ARCHIVED].join("', '")}')
  and not exists (select from archive_object where ${COVERS_CYCLE}) and not exists (${queued('cycle.id')})`;

// The counts by state are kept apart from the cycles, and so still know of one that was deleted.
const COUNTS = `
  select ((select coalesce(sum(count), 0) from state_count where process = $1) + (
      select coalesce(sum(change), 0) from outbox, jsonb_to_recordset(counts) as changes (process text, change bigint)
      where position is null and process = $1))::float8 as received,
    count(*)::float8 as present,
    count(*) filter (where standing = 'archived')::float8 as archived,
    count(*) filter (where standing = 'in progress')::float8 as "inProgress"
  from (select case when ${ESCAPED} then 'escaped'
      when state = '${ARCHIVED}' and exists (select from archive_object where subject = cycle.id) then 'archived'
      else 'in progress' end as standing
    from cycle where ${IS_INVOICE_CYCLE} offset 0) as invoices`;
const PENDING = `select count(distinct subject) filter (where kind = 'original')::float8 as originals,
  count(distinct subject) filter (where kind = 'history')::float8 as histories from archive_queue`;

const ESCAPED_HISTORIES = `select key, id as cycle, 'It is ' || state || ', and its history is not in the archive' as message
  from cycle where ${IS_INVOICE_CYCLE} and ${ESCAPED}`;
const ESCAPED_ORIGINALS = `select coalesce(number, '') as key, 'It was received, and its original is not in the archive' as message
  from document where ${IS_INVOICE} and not exists (select from archive_object where subject = interchange_id)
    and not exists (${queued('interchange_id')})`;
// A backlog that is being worked through is no fault, however old. One that stands still beside a live worker is.
const STUCK = `
  with stuck as (
    select distinct subject, kind, coalesce(error, 'Its ' || kind || ' has waited too long: see the worker''s log') as message
    from archive_queue
    where error is not null or since < now() - ${PATIENCE}
      and exists (select from heartbeat where name = 'worker' and at > now() - interval '15 seconds')
      and not exists (select from archive_object where archived_at > now() - ${PATIENCE}))
  select key, message from stuck join cycle on cycle.id = subject
  union all
  select coalesce(number, ''), message from stuck join document on interchange_id = subject and ${IS_INVOICE}`;

export async function verifyAccounts(pool: pg.Pool, faults: Faults): Promise<Accounts> {
  for (const query of [ESCAPED_HISTORIES, ESCAPED_ORIGINALS, STUCK]) {
    const { rows } = await pool.query(`select * from (${query}) as faults limit ${MOST_FAULTS}`);
    for (const fault of rows) faults.add(fault);
  }
  const [{ received, present, archived, inProgress }] = (await pool.query(COUNTS, [INBOUND_INVOICE])).rows;
  if (received !== present) faults.add({ message: `Invoices received: ${received}. In the database: ${present}` });
  const [pending] = (await pool.query(PENDING)).rows;
  return { invoices: { received, archived, inProgress, escaped: received - archived - inProgress }, pending };
}
