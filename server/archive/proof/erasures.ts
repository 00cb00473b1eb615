// An erasure changes a sealed row and leaves its chain whole. So each must be on record, and no invoice may have any.
import type pg from 'pg';
import { IS_KEPT_BY_LAW } from '../../privacy/legal';
import { ERASURE_ROW, erasuresIn } from '../../store/erasures';
import { inPages } from '../database';
import { Erasures } from '../erasures';
import { INVOICE_ERASED } from '../histories';
import type { Vaults } from '../vaults/vaults';
import type { Faults } from './faults';

interface Erased {
  key: string;
  cycle: string;
  notes: { seq: number; payload: string }[];
  kept: boolean;
}

const ERASED = `select key, id as cycle, notes, ${IS_KEPT_BY_LAW} as kept
  from (select cycle_id as id, json_agg(json_build_object('seq', seq, 'payload', payload) order by seq) as notes
    from history where ${ERASURE_ROW} group by 1) as noted join cycle using (id)`;
const UNRECORDED = 'This history row was rewritten as an erasure, of which the archive has no record';

/** Gives the number of histories that have had text erased. */
export async function verifyErasures(pool: pg.Pool, vaults: Vaults, faults: Faults): Promise<number> {
  const erasures = new Erasures(vaults);
  let count = 0;
  await inPages<Erased>(pool, { text: ERASED }, async (rows) => {
    for (const { key, cycle, notes, kept } of rows) {
      const forged = await erasures.unrecorded(cycle, notes.flatMap(erasuresIn));
      if (kept) faults.add({ key, cycle, seq: notes[0]?.seq, message: INVOICE_ERASED });
      else if (forged) faults.add({ key, cycle, seq: forged.seq, message: UNRECORDED });
    }
    count += rows.length;
  });
  return count;
}
