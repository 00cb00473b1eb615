// An erasure changes a sealed row and leaves its chain whole. So each one is counted, and no invoice may have any.
import type pg from 'pg';
import { IS_KEPT_BY_LAW } from '../../privacy/legal';
import { ERASURE_ROW } from '../../store/erasures';
import type { Faults } from './faults';

const ERASED = `select key, id as cycle, noted.seq, ${IS_KEPT_BY_LAW} as kept
  from (select cycle_id as id, min(seq) as seq from history where ${ERASURE_ROW} group by 1) as noted
    join cycle using (id)`;

/** Gives the number of histories that have had text erased. */
export async function verifyErasures(pool: pg.Pool, faults: Faults): Promise<number> {
  const { rows } = await pool.query<{ key: string; cycle: string; seq: number; kept: boolean }>(ERASED);
  for (const { kept, ...place } of rows) {
    if (kept)
      faults.add({ ...place, message: "Its history was rewritten as an erasure, and an invoice's is never erased" });
  }
  return rows.length;
}
