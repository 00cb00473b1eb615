// The `cart_mark` table, by which carts and orders find one another whichever comes first.
import { hash } from 'node:crypto';
import type { Snapshot } from '../engine/types';
import type { Cycle } from '../store/cycles';
import { rowSet } from '../store/row-set';
import type { Transaction } from '../store/transaction';
import { inserter } from '../store/writer';

export type Marked = Pick<Cycle, 'id' | 'key' | 'process' | 'test' | 'buyerId' | 'supplierId' | 'snapshot'>;

export interface Mark {
  /** The process whose cycles bear it. */
  process: string;
  text: string;
  /** The cycle that bears or seeks it. */
  cycle: Marked;
}

/** A popular item is in any number of carts, and an order comes of a recent one. */
const NEWEST = 50;

const markOf = ({ process, text, cycle }: Mark) => hash('sha256', `${process} ${cycle.test} ${text}`).slice(0, 32);

export const insertMarks = inserter<Mark>(
  'cart_mark',
  { mark: ['uuid', markOf], cycle_id: ['uuid', ({ cycle }) => cycle.id] },
  'on conflict do nothing',
);

const SOUGHT = rowSet<Mark>({
  sought: ['uuid', markOf],
  seeker: ['uuid', ({ cycle }) => cycle.id],
  buyer: ['integer', ({ cycle }) => cycle.buyerId],
  supplier: ['integer', ({ cycle }) => cycle.supplierId],
});
// A cycle of this very commit has no row yet, and passes as one without parties does.
const BEARERS = {
  name: 'bearers of cart marks',
  text: `select distinct seeker, cycle_id as id from (${SOUGHT.select}) as sought, lateral (
      select cycle_id from cart_mark left join cycle on cycle.id = cycle_id
      where mark = sought and coalesce(buyer_id in (buyer, supplier), true) and coalesce(supplier_id in (buyer, supplier), true)
      order by cycle_id desc limit ${NEWEST}) as bearer`,
};
const CYCLES = {
  name: 'marked cycles',
  text: `select id, key, process, test, buyer_id as "buyerId", supplier_id as "supplierId", snapshot
    from cycle where id = any($1::uuid[])`,
};

/** By the id of each cycle that seeks, those of the cycles that bear one of its marks. */
export async function bearersOf(transaction: Transaction, sought: Mark[]): Promise<Map<string, string[]>> {
  const bearers = new Map(sought.map(({ cycle }) => [cycle.id, [] as string[]]));
  if (sought.length === 0) return bearers;
  for (const { seeker, id } of await transaction.rows<{ seeker: string; id: string }>(BEARERS, SOUGHT.values(sought)))
    bearers.get(seeker)?.push(id);
  return bearers;
}

/** Adds the cycles that `known` lacks, as they are stored. */
export async function loadMarked(transaction: Transaction, known: Map<string, Marked>, ids: string[]): Promise<void> {
  const missing = ids.filter((id) => !known.has(id));
  if (missing.length === 0) return;
  for (const row of await transaction.rows<Omit<Marked, 'snapshot'> & { snapshot: string }>(CYCLES, [missing]))
    known.set(row.id, { ...row, snapshot: JSON.parse(row.snapshot) as Snapshot });
}
