import { type Sides, termsOf } from '../pipeline/terms';
import { PURCHASE_ORDER } from '../processes/purchase-order';
import type { Services } from '../runtime/services';
import { eventBy } from './send';

const ORDERS_AT_ONCE = 1000;

/** Gives the orders in flight with these parties their present terms, after a profile or our own side has changed. */
export async function renewTerms(
  { db, store, catalogue, settings }: Services,
  actorId: number,
  partyIds: number[],
): Promise<void> {
  const states = [...(catalogue.current(PURCHASE_ORDER)?.definition.states.values() ?? [])];
  const { rows } = await db.query<Sides & { id: string }>(
    `select id, buyer_id as "buyerId", supplier_id as "supplierId" from cycle
     where state = any($1) and process = $2 and (buyer_id = any($3::int[]) or supplier_id = any($3::int[]))`,
    [states.flatMap(({ name, final }) => (final ? [] : name)), PURCHASE_ORDER, partyIds],
  );
  for (let start = 0; start < rows.length; start += ORDERS_AT_ONCE) {
    const orders = rows.slice(start, start + ORDERS_AT_ONCE);
    const found = await termsOf(db, settings.current().us.identifiers, orders);
    await store.submit(orders.map(({ id }, index) => eventBy({ actorId }, id, 'set terms', found[index]?.terms)));
  }
}
