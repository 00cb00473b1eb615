import type Big from 'big.js';
import type { Decimal } from '../../documents/model';
import type { Phrase } from '../../words';
import { asMoney, inFrench, signedTotal, ZERO } from '../decimal';
import type { CycleFigures } from '../types';
import { causeOf } from './behaviour';
import { type Amendment, type CtcInvoice, type Mandate, mandateOf, type Status } from './invoice';
import { inOrder, type Position, positionOf } from './position';
import { BUYERS_RESPONSE } from './vocabulary';

/** A cycle's `details`. */
export interface CtcDetails {
  mandate: Mandate;
  dueDate: string | null;
  /** total - credited - paid - discount - writtenOff = balance. Null for what is not to be paid. */
  money:
    | (Record<'credited' | 'paid' | 'discount' | 'writtenOff' | 'announced', Decimal> &
        Record<'total' | 'balance', Decimal | null>)
    | null;
  statuses: (Omit<Status, 'at'> & { at: string })[];
  amendments: Amendment[];
  /** What it makes sense for an operator to record now. */
  ways: ('answer' | 'collected' | 'write-off')[];
}

/** It names every part, so that an invoice which is closed never passes for paid. */
function moneyInWords(invoice: CtcInvoice, shared: boolean): Phrase | null {
  const { paid, credited, writtenOff, announced, settled, givenUp } = positionOf(invoice).money;
  const [total, totalInFrench] = invoice.total ? [` of ${invoice.total}`, ` sur ${inFrench(invoice.total)}`] : ['', ''];
  const all: [Big, string, string][] = [
    [settled || givenUp ? ZERO : announced.minus(paid), 'announced', 'annoncés'],
    [credited, 'credited', 'crédités'],
    [shared ? ZERO : writtenOff, 'written off', 'passés en perte'],
  ];
  const others = all.filter(([amount]) => amount.gt(0));
  if (others.length === 0 && (settled || paid.eq(0))) return null;
  const parts = [[paid, `${total} paid`.trim(), `payés${totalInFrench}`] as const, ...others];
  return [
    parts.map(([amount, words]) => `${asMoney(amount)} ${words}`).join(', '),
    parts.map(([amount, , words]) => `${inFrench(asMoney(amount))} ${words}`).join(', '),
  ];
}

function progressOf(invoice: CtcInvoice, shared: boolean): Phrase | null {
  const { detour, replacement } = positionOf(invoice);
  if (detour === 'cancelled' && replacement)
    return [`Replaced by invoice ${replacement.number}`, `Remplacée par la facture ${replacement.number}`];
  const cancellation = detour === 'cancelled' ? invoice.cancellation : undefined;
  const cause = shared && (detour === 'invalid' || cancellation) ? undefined : (cancellation ?? causeOf(invoice));
  return cause ? [cause, cause] : moneyInWords(invoice, shared);
}

function waysOf({ nature, total }: CtcInvoice, { sent, detour, money }: Position): CtcDetails['ways'] {
  const answerable = detour === 'disputed' || detour === 'suspended' || detour === 'partly-accepted';
  const ways: CtcDetails['ways'] = answerable ? ['answer'] : [];
  if (!sent || money.settled || nature === 'credit-note' || Number(total) <= 0) return ways;
  if (detour === 'written-off') return ['collected'];
  return !detour || answerable ? [...ways, 'collected', 'write-off'] : ways;
}

export const worthOf = ({ nature, total, currency }: CtcInvoice) => ({
  amount: signedTotal(nature, total),
  currency: currency ?? null,
});

export function figuresOf(invoice: CtcInvoice, state: string): CycleFigures {
  const { money, detour } = positionOf(invoice);
  const { total, nature, accepted, orders = [], amendments = [] } = invoice;
  const mandate = mandateOf(invoice);
  const details: CtcDetails = {
    mandate,
    dueDate: invoice.dueDate ?? null,
    money:
      nature === 'credit-note' || total?.startsWith('-')
        ? null
        : {
            total: total ?? null,
            credited: asMoney(money.credited),
            paid: asMoney(money.paid),
            discount: asMoney(money.discount),
            writtenOff: asMoney(money.writtenOff),
            announced: asMoney(money.announced),
            balance: money.balance && detour !== 'cancelled' ? asMoney(money.balance) : null,
          },
    statuses: inOrder(invoice.statuses).map((status) => ({ ...status, at: new Date(status.at).toISOString() })),
    amendments,
    ways: waysOf(invoice, positionOf(invoice)),
  };
  return {
    ...worthOf(invoice),
    progress: progressOf(invoice, false),
    sharedProgress: progressOf(invoice, true),
    standard: invoice.standard ?? null,
    nature,
    findings: detour === 'invalid' ? invoice.findings : [],
    next: state === 'SENT' && mandate === 'peppol' ? BUYERS_RESPONSE : undefined,
    links: orders.map((order) => ({ ...order, process: 'purchase-order', note: 'is cited' })),
    remarks: [
      ...(accepted ? ['An operator accepted the invoice as it is'] : []),
      ...(total === undefined && money.settled ? ['Its total is unknown, so a payment is taken to settle it'] : []),
    ],
    details,
  };
}
