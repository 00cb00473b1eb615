// What an invoice of ours must know of its buyer, and what its orders and the invoices that it amends must know of it.
import { profileIn, type Queryable } from '../partners/profiles';
import { CTC_INVOICE } from '../processes/ctc-invoice';
import type { CtcInvoice, CtcTerms } from '../processes/ctc-invoice/invoice';
import { positionOf } from '../processes/ctc-invoice/position';
import { asMoney, sum } from '../processes/decimal';
import type { Collected, Fact } from '../processes/purchase-order/ledger';
import type { Happening } from '../store/follower';
import type { EventRequest } from '../store/types';
import { type Context, consequence, latestByCycle } from './context';
import { markVoided } from './matches';

const PROFILES = 'select id, profile from party where id = any($1::int[]) and profile is not null';
const VOID = ['REJECTED', 'REFUSED', 'CANCELLED'];

const invoiceOf = ({ cycle }: Happening) => cycle.snapshot.data as CtcInvoice;

export async function termsOfBuyers(db: Queryable, buyerIds: (number | null)[]): Promise<CtcTerms[]> {
  const { rows } = await db.query<{ id: number; profile: string }>(PROFILES, [[...new Set(buyerIds)]]);
  const profiles = new Map<number | null, string>(rows.map(({ id, profile }) => [id, profile]));
  return buyerIds.map((id) => {
    const { invoiceStatuses, timeZone, holidays, neverSends } = profileIn(profiles.get(id) ?? '{}');
    return { invoiceStatuses, timeZone, holidays, paysUnseen: neverSends.includes('payment') };
  });
}

export async function giveMandates(happenings: Happening[], { unit }: Context): Promise<EventRequest[]> {
  const unbriefed = latestByCycle(
    happenings.filter((happening) => {
      const { terms, document } = invoiceOf(happening);
      const { cycle, event } = happening;
      return !terms && event.name === 'send invoice' && (document !== undefined || cycle.buyerId !== null);
    }),
  );
  if (unbriefed.length === 0) return [];
  const terms = await termsOfBuyers(
    unit.transaction,
    unbriefed.map(({ cycle }) => cycle.buyerId),
  );
  return unbriefed.map((happening, index) => consequence(happening, 'set terms', { data: terms[index] }));
}

/** Follows the orders' happenings, since an order may turn up long after its invoice. */
export async function linkOrders(happenings: Happening[], { unit }: Context): Promise<EventRequest[]> {
  const billed = happenings.flatMap((happening) => {
    const { name, data, documentId } = happening.event;
    if (name !== 'receive 810' || !documentId) return [];
    const { standard, tracked } = data as Fact;
    return !tracked && (standard === 'ubl' || standard === 'cii') ? { happening, documentId } : [];
  });
  if (billed.length === 0) return [];
  const invoices = await unit.cyclesOf(
    billed.map(({ documentId }) => documentId),
    CTC_INVOICE,
    'send invoice',
  );
  return billed.flatMap(({ happening, documentId }) => {
    const [cycle, { id, key }] = [invoices.get(documentId), happening.cycle];
    return cycle ? consequence(happening, 'link order', { cycle, data: { cycle: id, key } }) : [];
  });
}

/** An invoice that is turned down bills nothing and credits nothing, and its number is free for a correction. */
export async function voidTurnedDown(happenings: Happening[], { unit }: Context): Promise<EventRequest[]> {
  const changed = happenings.filter(({ cycle, event, effect }) => {
    const [was, is] = [VOID.includes(effect.from ?? ''), VOID.includes(cycle.snapshot.state)];
    return was !== is || (is && event.name === 'link order');
  });
  const invoices = latestByCycle(changed).flatMap((happening) => {
    const { document: id, orders = [], amends } = invoiceOf(happening);
    const voided = VOID.includes(happening.cycle.snapshot.state);
    return id ? { happening, id, orders, amends, voided } : [];
  });
  markVoided(unit.transaction, invoices);
  const amending = invoices.flatMap(({ id, amends }) => (amends ? id : []));
  const amended = amending.length > 0 ? await unit.cyclesOf(amending, CTC_INVOICE, 'amend') : undefined;
  return invoices.flatMap(({ happening, id, orders, voided }) => {
    const [data, earlier] = [{ document: id, voided, upheld: false }, amended?.get(id)];
    return [
      ...orders.map(({ cycle }) => consequence(happening, 'void invoice', { cycle, data })),
      ...(earlier
        ? [consequence(happening, 'amend', { cycle: earlier, documentId: id, data: { voided: voided || undefined } })]
        : []),
    ];
  });
}

/** Or an order would chase what only its invoice knows to be paid, credited or written off. */
export function reportCollections(happenings: Happening[]): EventRequest[] {
  return latestByCycle(happenings).flatMap((happening) => {
    const invoice = invoiceOf(happening);
    const { orders = [], payments, writeOffs, amendments = [] } = invoice;
    const { money, standing } = positionOf(invoice);
    const told =
      payments ||
      writeOffs ||
      amendments.length > 0 ||
      standing.some(({ meaning }) => meaning === 'collected' || meaning === 'paid');
    const data: Collected = {
      invoice: happening.cycle.key,
      paid: asMoney(money.paid),
      discount: asMoney(money.discount),
      credited: asMoney(sum(amendments.map(({ document, amount }) => (document ? undefined : amount)))),
      writtenOff: asMoney(money.writtenOff),
    };
    return told ? orders.map(({ cycle }) => consequence(happening, 'invoice collected', { cycle, data })) : [];
  });
}
