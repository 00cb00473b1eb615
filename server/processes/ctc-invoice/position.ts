// Where an invoice stands: a function of its facts alone.
import Big from 'big.js';
import type { StatusMeaning } from '../../documents/model';
import { compareText } from '../versions';
import { type Amendment, type CtcInvoice, mandateOf, type Status } from './invoice';
import { type Money, moneyOf } from './money';

export const DETOURS = [
  'invalid',
  'rejected',
  'refused',
  'disputed',
  'suspended',
  'partly-accepted',
  'written-off',
  'credited',
  'cancelled',
] as const;
export const PAYMENTS = ['partly-paid', 'payment-sent', 'paid'] as const;

export interface Position {
  /** Its statuses, but for those of an earlier version. */
  standing: Status[];
  money: Money;
  sent: boolean;
  acknowledged: boolean;
  accepted: boolean;
  payment?: (typeof PAYMENTS)[number];
  nothingDue: boolean;
  noMandate: boolean;
  /** What takes it off its course, and the status that says so. */
  detour?: (typeof DETOURS)[number];
  cause?: Status;
  replacement?: Amendment;
}

const OBJECTIONS = { disputed: 'disputed', suspended: 'suspended', 'partly-approved': 'partly-accepted' } as const;
const APPROVALS: StatusMeaning[] = ['approved', 'partly-approved'];
/** A suspension also ends when the invoice is taken up again. */
const RESUMPTIONS: StatusMeaning[] = ['in-process', 'received', 'available'];

/** By their senders' clocks, as far as both are precise; one that was only reported has no such clock. */
export function compareStatuses(a: Status, b: Status): number {
  if (!a.stamp || !b.stamp) return a.at - b.at;
  const length = Math.min(a.stamp.length, b.stamp.length);
  return compareText(a.stamp.slice(0, length), b.stamp.slice(0, length));
}

function lifts(status: Status, objection: Status): boolean {
  const order = compareStatuses(status, objection);
  switch (status.meaning) {
    case 'approved':
      // Peppol lets only payment follow it.
      return order >= 0 || status.code === 'AP';
    case 'completed':
      return order >= 0;
    case 'partly-approved':
      return order >= 0 && objection.meaning !== 'partly-approved';
    default:
      return order > 0 && objection.meaning === 'suspended' && RESUMPTIONS.includes(status.meaning);
  }
}

/** A credit note answers an objection that came before it, unless it falls short of what was not approved. */
function isCredited({ total, amendments = [] }: CtcInvoice, { credited }: Money, objection: Status): boolean {
  const { unapproved, approved } = objection.amounts ?? {};
  const refused = unapproved ?? (approved && total && new Big(total).minus(approved));
  if (refused) return credited.gte(refused);
  const day = (objection.stamp ?? new Date(objection.at).toISOString()).slice(0, 10);
  return amendments.some(({ amount, date = day, voided }) => amount && !voided && date >= day);
}

/** The same whichever came first. */
export const inOrder = (statuses: Status[]): Status[] =>
  statuses.toSorted(
    (a, b) =>
      compareText(a.stamp ?? new Date(a.at).toISOString(), b.stamp ?? new Date(b.at).toISOString()) ||
      compareText(a.code, b.code) ||
      compareText(JSON.stringify(a.reasons), JSON.stringify(b.reasons)),
  );

function detourOf(invoice: CtcInvoice, position: Position): Pick<Position, 'detour' | 'cause'> {
  const { standing, money, replacement } = position;
  const last = (meaning: StatusMeaning) => standing.findLast((status) => status.meaning === meaning);
  if (money.settled) return {};
  if (money.givenUp) return { detour: 'written-off' };
  if (money.credited.gt(0) && money.balance?.lte(0)) return { detour: 'credited' };
  if (replacement || invoice.cancellation || last('cancelled')) return { detour: 'cancelled' };
  for (const detour of ['refused', 'rejected'] as const) if (last(detour)) return { detour, cause: last(detour) };
  if (!position.sent && invoice.findings?.length) return { detour: 'invalid' };
  if (money.promised) return {};
  for (const cause of standing.toReversed()) {
    const detour = OBJECTIONS[cause.meaning as keyof typeof OBJECTIONS];
    if (detour && !standing.some((status) => lifts(status, cause)) && !isCredited(invoice, money, cause))
      return { detour, cause };
  }
  return {};
}

function compute(invoice: CtcInvoice): Position {
  const standing = inOrder(invoice.statuses.filter(({ superseded }) => !superseded));
  const money = moneyOf(invoice, standing);
  const owed = invoice.nature !== 'credit-note' && (invoice.total === undefined || Number(invoice.total) > 0);
  const mandated = mandateOf(invoice) !== 'none';
  const heard = standing.filter(
    ({ meaning, technical }) => meaning !== 'rejected' && meaning !== 'cancelled' && (mandated || !technical),
  );
  const paying = money.settled || money.begun;
  const acknowledged = heard.length > 0 || paying;
  const begun = money.promised ? 'payment-sent' : 'partly-paid';
  const position: Position = {
    standing,
    money,
    // One that a platform speaks of has gone out, whatever we found in it.
    sent: standing.length > 0 || paying || (invoice.sent === true && !invoice.findings?.length),
    acknowledged,
    accepted: (owed && paying) || standing.some(({ meaning }) => APPROVALS.includes(meaning)),
    payment: owed && paying ? (money.settled ? 'paid' : begun) : undefined,
    nothingDue: false,
    noMandate: false,
    replacement: invoice.amendments?.find(({ kind, voided }) => kind === 'replacement' && !voided),
  };
  const { detour, cause } = detourOf(invoice, position);
  // A document's mandate is known only once the buyer's profile has been read.
  const noMandate = !detour && !acknowledged && !mandated && (!invoice.document || invoice.terms !== undefined);
  return { ...position, detour, cause, nothingDue: !detour && acknowledged && !owed, noMandate };
}

let latest: { invoice: CtcInvoice; position: Position } | undefined;

/** One decision asks many guards about one invoice, so the last answer is kept. */
export function positionOf(invoice: CtcInvoice): Position {
  if (latest?.invoice !== invoice) latest = { invoice, position: compute(invoice) };
  return latest.position;
}
