import { chunk } from 'es-toolkit';
import { termsOfBuyers } from '../pipeline/issued-invoices';
import { CTC_INVOICE } from '../processes/ctc-invoice';
import type { Services } from '../runtime/services';
import { eventBy } from './send';

const INVOICES_AT_ONCE = 1000;

/** Gives the invoices in flight to these buyers their present terms. One that has ended is not chased afterwards. */
export async function renewMandates({ db, store, catalogue }: Services, actorId: number, buyerIds: number[]) {
  const states = [...(catalogue.current(CTC_INVOICE)?.definition.states.values() ?? [])];
  const { rows } = await db.query<{ id: string; buyerId: number }>(
    'select id, buyer_id as "buyerId" from cycle where state = any($1) and process = $2 and buyer_id = any($3::int[])',
    [states.flatMap(({ name, final }) => (final ? [] : name)), CTC_INVOICE, buyerIds],
  );
  for (const invoices of chunk(rows, INVOICES_AT_ONCE)) {
    const terms = await termsOfBuyers(
      db,
      invoices.map(({ buyerId }) => buyerId),
    );
    await store.submit(invoices.map(({ id }, index) => eventBy({ actorId }, id, 'set terms', terms[index])));
  }
}
