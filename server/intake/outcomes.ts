// What a file's sender is told of each document.
import type { BusinessDocument } from '../documents/model';
import type { Transaction } from '../store/transaction';
import type { Admitted } from './admission';
import type { Reach } from './reach';
import type { DocumentResult } from './types';

export type Ruled = Pick<Admitted, 'id' | 'status' | 'reason' | 'originalId'>;

export interface Taken {
  model: BusinessDocument;
  ruling: Ruled;
  /** Absent where an earlier transaction had stored it. */
  admitted?: Admitted;
}

interface Outcome {
  status: Ruled['status'];
  heldFor: string | null;
  cycles: string[];
}

const OUTCOMES = {
  name: 'outcomes of documents',
  text: `select id, status, (select reason from hold where document_id = document.id limit 1) as "heldFor",
      array(select distinct cycle_id::text from history where document_id = document.id) as cycles
    from document where id = any($1::uuid[])`,
};

function verdictOn({ ruling, admitted }: Taken, latest?: Outcome): Pick<DocumentResult, 'status' | 'reason'> {
  if (ruling.status === 'rejected') return { status: 'rejected', reason: ruling.reason };
  if (admitted && (admitted.status === 'applied' || latest?.status === 'applied'))
    return { status: latest?.heldFor ? 'held' : 'applied', reason: latest?.heldFor ?? null };
  return admitted && admitted.status !== 'dismissed'
    ? { status: admitted.status, reason: admitted.reason }
    : { status: 'duplicate', reason: 'This file arrived before' };
}

/** Asks the database only about the documents that did not go straight to their cycles. */
export async function outcomesOf(transaction: Transaction, reach: Reach, taken: Taken[]): Promise<DocumentResult[]> {
  const unclear = taken.filter(({ admitted }) => admitted?.status !== 'applied' || !reach.wentStraight(admitted.id));
  const ids = unclear.flatMap(({ ruling: { id, originalId } }) => (originalId ? [id, originalId] : id));
  const rows = ids.length > 0 ? await transaction.rows<Outcome & { id: string }>(OUTCOMES, [ids]) : [];
  const outcomes = new Map(rows.map((row) => [row.id, row]));
  return taken.map((each) => {
    const { id, status: ruled, originalId } = each.ruling;
    const { status, reason } = verdictOn(each, outcomes.get(id));
    const cycles =
      outcomes.get((ruled === 'duplicate' && originalId) || id)?.cycles ??
      reach
        .cyclesOf(id)
        .map((cycle) => cycle.id)
        .sort();
    const { type, number = null, problems } = each.admitted?.model ?? each.model;
    return { id, type, number, status, reason, cycles, problems };
  });
}
