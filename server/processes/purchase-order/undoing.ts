// What cancelling an order must undo, from what its ledger says really happened, and in reverse order.
import Big from 'big.js';
import type { Day, Decimal } from '../../documents/model';
import type { PlannedStep, Step, Undoing } from '../../engine/types';
import { asMoney, greatest, sum, ZERO } from '../decimal';
import { type Entry, type EntryLine, type Ledger, nameOf, type Reversal, subjectOf } from './ledger';
import { type Position, positionOf } from './position';
import { unitPrice } from './prices';
import { rejectionsIn } from './standing';

export type StepLine = Pick<
  EntryLine,
  'orderLine' | 'items' | 'itemTypes' | 'description' | 'quantity' | 'unit' | 'price'
>;

/** What a step of an order's compensation is about. */
export type StepDetail = {
  /** The shipment or the invoice that it undoes. */
  undoes?: { number: string; date?: Day };
  lines?: StepLine[];
  /** The digest of the shipment notice. */
  version?: string;
  /** Absent where the documents give no figure. */
  amount?: Decimal;
  discount?: Decimal;
  deducted?: Decimal;
  currency?: string;
  /** The shipments whose goods it takes out of stock. */
  shipments?: string[];
};

const detailOf = (step: PlannedStep): StepDetail => step.detail ?? {};
const stepOf = (action: string, subject: string | undefined, detail: StepDetail): PlannedStep => ({
  action,
  subject,
  detail,
});

const undoes = ({ number, stamp }: Entry): StepDetail['undoes'] =>
  number === undefined ? undefined : { number, date: /^\d{4}/.test(stamp ?? '') ? stamp?.slice(0, 10) : undefined };

/** What we write has no price base, so the price is for one unit. */
const priceOf = (line: EntryLine) => (line.price && line.priceBase ? unitPrice(line).round(6).toFixed() : line.price);

/** As the document gave them, or the whole order's where it gave none. */
function linesOf({ quantities }: Position, entry: Entry): StepLine[] {
  if (!entry.lines) {
    return quantities.lines.flatMap(({ number, expected, terms }) => {
      const { items, itemTypes, description, unit } = terms;
      return expected.gt(0)
        ? {
            orderLine: number,
            items,
            itemTypes,
            description,
            quantity: expected.toFixed(),
            unit,
            price: priceOf(terms),
          }
        : [];
    });
  }
  return quantities.linesMeant(entry).map(([given, [line]]) => ({
    orderLine: line?.onOrder ? line.number : undefined,
    items: given.items.length > 0 ? given.items : (line?.terms.items ?? []),
    itemTypes: given.items.length > 0 ? given.itemTypes : line?.terms.itemTypes,
    description: line?.terms.description,
    quantity: given.quantity,
    unit: given.unit ?? line?.terms.unit,
    price: priceOf(given),
  }));
}

function refund({ standing, settlement }: Position, approved: Step[]): PlannedStep[] {
  const earlier = approved.filter(({ action }) => action === 'request-refund').map(detailOf);
  const left = (figure: 'amount' | 'discount' | 'deducted', total: Big) =>
    greatest(total.minus(sum(earlier.map((detail) => detail[figure]))), ZERO);
  const { paid, discount, deducted } = settlement.received;
  const figures = [left('amount', paid), left('discount', discount), left('deducted', deducted)];
  const { currency } = settlement;
  if (figures.every((figure) => figure.eq(0))) {
    const unknown = settlement.paidInFull && standing.payment.length > 0 && earlier.length === 0;
    return unknown ? [stepOf('request-refund', undefined, { currency })] : [];
  }
  const [amount, discountLeft, deductedLeft] = figures.map(asMoney);
  return [stepOf('request-refund', undefined, { amount, discount: discountLeft, deducted: deductedLeft, currency })];
}

/** The amount is the invoice's own, and never computed again from its lines. */
function invoiceCancellations(position: Position, approved: Step[]): PlannedStep[] {
  const { settlement } = position;
  return settlement
    .openInvoices()
    .reverse()
    .flatMap(({ entry, subject, open }) => {
      const earlier = approved.filter((step) => step.action === 'cancel-invoice' && step.subject === subject);
      const amount = open.minus(sum(earlier.map((step) => detailOf(step).amount)));
      const unpriced = entry.amount === undefined && settlement.basis === 'unknown' && earlier.length === 0;
      if (!amount.gt(0) && !unpriced) return [];
      const lines = entry.kind === 'invoice' ? linesOf(position, entry) : [];
      const { currency } = settlement;
      return stepOf('cancel-invoice', subject, {
        undoes: undoes(entry),
        lines,
        amount: amount.gt(0) ? asMoney(amount) : undefined,
        currency,
      });
    });
}

/** What a replaced shipment notice adds to the goods that are already going back. */
function linesLess(lines: StepLine[], returned: StepLine[]): StepLine[] {
  const keyOf = ({ orderLine, items, unit }: StepLine) => `${orderLine ?? items[0]} ${unit}`;
  const gone = new Map<string, Big>();
  for (const line of returned) gone.set(keyOf(line), sum([gone.get(keyOf(line)), line.quantity]));
  return lines.flatMap((line) => {
    const before = gone.get(keyOf(line));
    if (!before) return line;
    const left = sum([line.quantity]).minus(before);
    gone.set(keyOf(line), greatest(left.neg(), ZERO));
    return left.gt(0) ? { ...line, quantity: left.toFixed() } : [];
  });
}

function returns(position: Position, approved: Step[]): PlannedStep[] {
  const steps = position.quantities.shipments.toReversed().flatMap((entry) => {
    const subject = subjectOf(position.ledger, entry);
    const earlier = approved.filter((step) => step.action === 'return-goods' && step.subject === subject);
    const lines = linesLess(
      linesOf(position, entry),
      earlier.flatMap((step) => detailOf(step).lines ?? []),
    );
    if (earlier.length > 0 && lines.length === 0) return [];
    return stepOf('return-goods', subject, {
      undoes: entry.kind === 'shipment' ? undoes(entry) : undefined,
      lines,
      version: entry.digest,
    });
  });
  if (steps.length === 0) return [];
  const shipments = steps.map(({ subject = '' }) => subject);
  return [
    ...steps,
    stepOf('credit-inventory', undefined, { shipments, lines: steps.flatMap((step) => detailOf(step).lines ?? []) }),
  ];
}

/** The other party is told unless the order never went out, or it has itself refused or cancelled the order. */
function orderCancellation({ sent, refused, cancellation }: Position): PlannedStep[] {
  return sent && !refused && !cancellation ? [{ action: 'cancel-order', routine: true }] : [];
}

function plan(ledger: Ledger, approved: Step[], again: boolean): PlannedStep[] {
  const position = positionOf(ledger);
  return [
    ...refund(position, approved),
    ...invoiceCancellations(position, approved),
    ...returns(position, approved),
    ...(again ? [] : orderCancellation(position)),
  ];
}

type Ending = ReturnType<Undoing<Ledger>['outcome']>;

/** What the receiver's acknowledgment of our document means. As the supplier we await no other answer. */
function byAcknowledgment(ledger: Ledger, { action, subject, since = 0 }: Step): Ending {
  const sent = ledger.sent?.findLast((each) => each.action === action && each.subject === subject && each.at >= since);
  if (!sent?.document) return undefined;
  const rejection = rejectionsIn(ledger).find(({ of }) => of === sent.document);
  if (rejection)
    return { status: 'failed', note: `${rejection.name} was rejected: ${rejection.reason ?? 'no reason given'}` };
  const accepted = ledger.verdicts?.find(({ of, verdict }) => of === sent.document && verdict.startsWith('accepted'));
  return accepted && ledger.terms?.side === 'supplier'
    ? { status: 'done', note: `${accepted.name} was acknowledged` }
    : undefined;
}

function outcome(ledger: Ledger, step: Step): Ending {
  const { standing, settlement, cancellation } = positionOf(ledger);
  const { action, subject, status, since = 0 } = step;
  const { amount } = detailOf(step);
  if (
    action === 'cancel-invoice' &&
    amount &&
    !settlement.openInvoices().some((debt) => debt.subject === subject && debt.open.gt(0))
  ) {
    return { status: 'done', note: 'The invoice is credited or withdrawn' };
  }
  if (action === 'request-refund' && new Big(amount ?? 0).gt(0) && settlement.received.paid.lte(0)) {
    return { status: 'done', note: 'The payment is returned' };
  }
  if (status !== 'running') return undefined;
  // Only the procurement system can send it, and cXML has no answer to it.
  if (action === 'cancel-order' && cancellation?.standard === 'cxml')
    return { status: 'done', note: `Deleted in ${nameOf(cancellation)}` };

  // An 855, or an ORDRSP older than our ORDCHG, is only a late answer to the order itself.
  const today = new Date(since).toISOString().slice(0, 10);
  const answersChanges = ({ standard, stamp = '' }: Entry) => standard === 'edifact' && stamp >= today;
  const partner = ledger.terms?.side === 'supplier' ? 'buyer' : 'supplier';
  const isAnswer = (entry: Entry) =>
    entry.at >= since && entry.answer !== 'pending' && (entry.from ?? 'supplier') === partner;
  const answers = {
    'return-goods': standing.return,
    'cancel-order': [...standing.response.filter(answersChanges), ...standing['change-response']],
  }[action];
  const answer = answers?.findLast(isAnswer);
  if (!answer) return byAcknowledgment(ledger, step);
  const refuses = answer.answer === 'rejected' && answer.purpose !== 'cancel';
  return { status: refuses ? 'failed' : 'done', note: `${refuses ? 'Refused' : 'Answered'} in ${nameOf(answer)}` };
}

function record(ledger: Ledger, step: Step): Ledger {
  const { amount, discount, deducted, version } = detailOf(step);
  const reversal: Reversal = { action: step.action, subject: step.subject, version, amount, discount, deducted };
  return { ...ledger, undone: [...(ledger.undone ?? []), reversal] };
}

export const undoing: Undoing<Ledger> = { plan, outcome, record };
