// What an order and its invoices must know of each other.
import { ANNOUNCE, ASSIGN, NOTE, POSTPONE } from '../engine/reserved';
import { INBOUND_INVOICE } from '../processes/inbound-invoice';
import { type InvoiceData, type OrderMatch, verdictOn } from '../processes/inbound-invoice/invoice';
import type { Ledger } from '../processes/purchase-order/ledger';
import { matchInvoices } from '../processes/purchase-order/match';
import type { Happening } from '../store/follower';
import { mapInTurns } from '../store/turns';
import type { EventRequest } from '../store/types';
import { updater } from '../store/writer';
import { type Context, consequence, latestByCycle } from './context';

const CHANGES_NO_MATCH = new Set([ANNOUNCE, NOTE, ASSIGN, POSTPONE]);

export async function reportMatches(happenings: Happening[], context: Context): Promise<EventRequest[]> {
  const orders = latestByCycle(
    happenings.filter(
      ({ cycle, event }) =>
        !CHANGES_NO_MATCH.has(event.name) && (cycle.snapshot.data as Ledger).entries.some(({ tracked }) => tracked),
    ),
  );
  const byOrder = await mapInTurns(orders, (happening) => {
    const { id, key, snapshot } = happening.cycle;
    const matches = matchInvoices(snapshot.data as Ledger, snapshot.cancelled !== undefined);
    return matches.map(({ entry, match }) => ({
      happening,
      past: entry.past,
      match: Object.assign({}, match, { cycle: id, key }) satisfies OrderMatch,
    }));
  });
  const known = await context.knownMatches.among(byOrder.map((results) => results.map(({ match }) => match)));
  const results = byOrder.flat().filter(({ match }) => !known.has(match));
  if (results.length === 0) return [];
  const invoices = await context.unit.cyclesOf(
    results.map(({ match }) => match.document),
    INBOUND_INVOICE,
    'receive',
  );
  return results.flatMap(({ happening, past, match }) => {
    const cycle = invoices.get(match.document);
    return cycle ? consequence(happening, 'match result', { cycle, data: match, past: past === true }) : [];
  });
}

const REJECTED = new Set(['SyntacticallyInvalid', 'SemanticallyInvalid', 'BusinessRejected']);

export const markVoided = updater<{ id: string; voided: boolean }>('document', 'voided', {
  id: ['uuid', ({ id }) => id],
  voided: ['boolean', ({ voided }) => voided],
});

function rulingOn({ cycle: { snapshot } }: Happening) {
  const data = snapshot.data as InvoiceData;
  const voided = REJECTED.has(snapshot.state) || data.ending !== undefined;
  return { voided, upheld: !voided && data.cleared === true && verdictOn(data) === 'mismatch' };
}

/**
 * A rejected invoice counts in no order, also in one that turns up later. One that is put right counts again, and one
 * that goes on without matching still uses up its goods.
 */
export async function voidRejected(happenings: Happening[], context: Context): Promise<EventRequest[]> {
  const concerned = happenings.filter((happening) => {
    const { effect, event } = happening;
    const { voided, upheld } = rulingOn(happening);
    if (voided || upheld) return effect.entered.length > 0 || event.name === 'match result';
    return REJECTED.has(effect.from ?? '') && effect.entered.length > 0;
  });
  const invoices = latestByCycle(concerned).flatMap((happening) => {
    const { document, matches } = happening.cycle.snapshot.data as InvoiceData;
    return document ? { happening, matches, id: document, ...rulingOn(happening) } : [];
  });
  markVoided(context.unit.transaction, invoices);
  // An invoice that is rejected only for its cancelled order stays in the ledger, where the compensation undoes it.
  return invoices.flatMap(({ happening, matches, id, voided, upheld }) =>
    matches
      .filter(({ verdict }) => verdict !== 'cancelled')
      .map(({ cycle }) => consequence(happening, 'void invoice', { cycle, data: { document: id, voided, upheld } })),
  );
}
