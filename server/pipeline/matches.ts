// What an order and its invoices must know of each other.
import { INBOUND_INVOICE } from '../processes/inbound-invoice';
import type { InvoiceData, OrderMatch } from '../processes/inbound-invoice/invoice';
import type { Ledger } from '../processes/purchase-order/ledger';
import { matchInvoices } from '../processes/purchase-order/match';
import type { Happening } from '../store/follower';
import type { EventRequest } from '../store/types';
import { updater } from '../store/writer';
import { type Context, consequence, latestByCycle } from './context';

const CHANGES_NO_MATCH = new Set([
  'send 820',
  'announce',
  'receive 812',
  'add note',
  'assign cycle',
  'postpone deadline',
]);

export async function reportMatches(happenings: Happening[], context: Context): Promise<EventRequest[]> {
  const orders = latestByCycle(
    happenings.filter(
      ({ cycle, event }) =>
        !CHANGES_NO_MATCH.has(event.name) && (cycle.snapshot.data as Ledger).entries.some(({ tracked }) => tracked),
    ),
  );
  const results = orders.flatMap((happening) => {
    const { id, key, snapshot } = happening.cycle;
    const matches = matchInvoices(snapshot.data as Ledger, snapshot.cancelled !== undefined);
    return matches.map((match) => ({ happening, match: { ...match, cycle: id, key } satisfies OrderMatch }));
  });
  if (results.length === 0) return [];
  const invoices = await context.unit.cyclesOf(
    results.map(({ match }) => match.document),
    INBOUND_INVOICE,
    'receive',
  );
  return results.flatMap(({ happening, match }) => {
    const cycle = invoices.get(match.document);
    return cycle ? consequence(happening, 'match result', { cycle, data: match }) : [];
  });
}

const REJECTED = new Set(['SyntacticallyInvalid', 'SemanticallyInvalid', 'BusinessRejected']);

const markVoided = updater<{ id: string; voided: boolean }>('document', 'voided', {
  id: ['uuid', ({ id }) => id],
  voided: ['boolean', ({ voided }) => voided],
});

/** A rejected invoice counts in no order, also in one that turns up later; one that is put right counts again. */
export async function voidRejected(happenings: Happening[], context: Context): Promise<EventRequest[]> {
  const isVoid = ({ cycle: { snapshot } }: Happening) =>
    REJECTED.has(snapshot.state) || (snapshot.data as InvoiceData).ending !== undefined;
  const concerned = happenings.filter((happening) => {
    const { effect, event } = happening;
    if (isVoid(happening)) return effect.entered.length > 0 || event.name === 'match result';
    return REJECTED.has(effect.from ?? '') && effect.entered.length > 0;
  });
  const invoices = latestByCycle(concerned).flatMap((happening) => {
    const { document, matches } = happening.cycle.snapshot.data as InvoiceData;
    return document ? { happening, matches, id: document, voided: isVoid(happening) } : [];
  });
  markVoided(context.unit.transaction, invoices);
  // An invoice that is rejected only for its cancelled order stays in the ledger, where the compensation undoes it.
  return invoices.flatMap(({ happening, matches, id, voided }) =>
    matches
      .filter(({ verdict }) => verdict !== 'cancelled')
      .map(({ cycle }) => consequence(happening, 'void invoice', { cycle, data: { document: id, voided } })),
  );
}
