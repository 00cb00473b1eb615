import type pg from 'pg';
import { LOCKS, lockStatement } from './locks';

// Two statements in one implicit transaction: the second takes its snapshot only once the lock is held. Of two commits
// on one cycle the earlier has the lower id, and is visible whenever the later is.
const ADVANCE = `${lockStatement(LOCKS.positions)};
  with numbered as (
    select id, (select coalesce(max(position), 0) from outbox) + row_number() over (order by id) as position
    from outbox where position is null),
  placed as (update outbox set position = numbered.position from numbered where outbox.id = numbered.id returning counts)
  insert into state_count (process, state, currency, count, amount)
  select process, state, currency, sum(change), sum(amount)
  from placed, jsonb_to_recordset(counts) as changes (process text, state text, currency text, change bigint, amount numeric)
  group by 1, 2, 3
  on conflict (process, state, currency)
  do update set count = state_count.count + excluded.count, amount = state_count.amount + excluded.amount`;

/** Gives every committed outbox row its place in the feed, and folds its changes into the counts by state. */
export async function advanceOutbox(pool: pg.Pool): Promise<void> {
  const waiting = await pool.query('select from outbox where position is null order by id limit 1');
  if (waiting.rowCount) await pool.query(ADVANCE);
}
