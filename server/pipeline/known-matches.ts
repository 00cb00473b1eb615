// An order with many invoices matches them all again at each event, and few of the results are news.
import { INBOUND_INVOICE } from '../processes/inbound-invoice';
import type { OrderMatch } from '../processes/inbound-invoice/invoice';
import { rowSet } from '../store/row-set';
import type { Unit } from '../store/unit';

/** Up to so many invoices of an order, telling them all costs less than asking first. */
const FEW = 4;

const GIVEN = rowSet<[number, OrderMatch]>({
  index: ['integer', ([index]) => index],
  document_id: ['uuid', ([, { document }]) => document],
  match: ['json', ([, match]) => JSON.stringify(match)],
});
// An invoice compares matches by their text too. It need not be locked: only its order, which is, changes that match.
const RECORDED = {
  name: 'recorded matches',
  // In a join, the planner would start from all the cycles of the process.
  text: `select index from (${GIVEN.select}) as given join history using (document_id) where event = 'receive'
    and (select process = '${INBOUND_INVOICE}' and strpos(snapshot, match) > 0 from cycle where id = cycle_id)`,
};

/** Tells, within one commit, which matches their invoices have already, without locking or loading those. */
export class KnownMatches {
  /** The documents whose invoices may be ahead of the database. */
  private readonly touched = new Set<string>();

  constructor(private readonly unit: Unit) {}

  /** Takes each order's matches. The caller must report all that are not in the answer. */
  async among(byOrder: OrderMatch[][]): Promise<Set<OrderMatch>> {
    const many = byOrder.filter(({ length }) => length > FEW).flat();
    if (many.length > 0) for (const { documentId } of this.unit.changes.reached()) this.touched.add(documentId);
    const asked = many.filter(({ document }) => !this.touched.has(document));
    const rows =
      asked.length > 0
        ? await this.unit.transaction.rows<{ index: number }>(RECORDED, GIVEN.values([...asked.entries()]))
        : [];
    const known = new Set(rows.flatMap(({ index }) => asked[index] ?? []));
    for (const matches of byOrder) for (const match of matches) if (!known.has(match)) this.touched.add(match.document);
    return known;
  }
}
