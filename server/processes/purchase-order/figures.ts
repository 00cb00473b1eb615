import type Big from 'big.js';
import { asMoney, greatest, least, ZERO } from '../decimal';
import type { CycleFigures, LineFigures } from '../types';
import { type Entry, isWaived, type Ledger, nameOf, subjectOf } from './ledger';
import type { OrderLine } from './order-lines';
import { paidQuantities } from './paid-lines';
import { type Position, positionOf } from './position';
import { progressOf } from './progress';
import { billsGoods, Quantities } from './quantities';
import { rank, versionKey } from './standing';

function lineFigures(
  line: OrderLine,
  { ledger, confirmed, invoiced: settled }: Position,
  paidOf: (invoiced: Big) => Big,
): LineFigures {
  const { terms, expected, invoiced, credited } = line;
  const complete = settled && !ledger.undone && invoiced.eq(ZERO) && !isWaived(ledger, 'invoice');
  // A credit note's quantity undoes an excess only: one that corrects a price cites goods that stay invoiced.
  const standing = greatest(complete ? expected : least(invoiced, expected), invoiced.minus(credited));
  return {
    line: line.number,
    item: terms.items[0] ?? null,
    description: terms.description ?? null,
    unit: terms.unit ?? null,
    price: terms.price === undefined ? null : terms.price,
    ordered: line.ordered.toFixed(),
    confirmed: (confirmed ? (line.confirmed ?? expected) : ZERO).toFixed(),
    shipped: line.shipped.toFixed(),
    received: line.received.toFixed(),
    invoiced: standing.toFixed(),
    paid: paidOf(standing).toFixed(),
  };
}

/** The quantities without the shipments that were returned and the invoices that were cancelled. */
function netQuantities({ ledger, standing, quantities }: Position): Quantities {
  const { undone } = ledger;
  if (!undone) return quantities;
  const left = (action: string, entries: Entry[]) =>
    entries.filter(
      (entry) =>
        !undone.some(
          (step) =>
            step.action === action &&
            step.subject === subjectOf(ledger, entry) &&
            (step.version ?? entry.digest) === entry.digest,
        ),
    );
  const invoice = left('cancel-invoice', standing.invoice.filter(billsGoods));
  return new Quantities({ ...standing, shipment: left('return-goods', standing.shipment), invoice }, ledger);
}

/** Why an invoice does not count. Nothing once a correction of the same number counts in its place. */
function fateOf(entry: Entry, { ledger, standing }: Position): string | undefined {
  const key = versionKey(entry);
  const isVersion = (other: Entry) => key !== undefined && other.kind === entry.kind && versionKey(other) === key;
  if (standing[entry.kind].some(isVersion)) return undefined;
  if (ledger.entries.some((other) => isVersion(other) && other.purpose === 'cancel' && rank(other, entry) >= 0))
    return 'cancelled by the supplier';
  const successor = ledger.entries.find((other) => !isVersion(other) && other.replaces?.includes(entry.number ?? ''));
  return successor ? `replaced by ${nameOf(successor)}` : 'rejected';
}

function remarksOn(position: Position): string[] {
  const { ledger, quantities, settlement } = position;
  const voided = ledger.entries.filter(({ document }) => ledger.voided?.includes(document ?? ''));
  return [
    ...quantities.remarks,
    ...BASIS_REMARKS[settlement.basis],
    ...voided.flatMap((entry) => {
      const fate = fateOf(entry, position);
      return fate ? `${nameOf(entry)} was ${fate}, and does not count` : [];
    }),
    ...(ledger.waived ?? []).map((step) => `The ${step} was waived`),
    ...(ledger.closedShort ? ['It was closed short: nothing more will be shipped'] : []),
  ];
}

const BASIS_REMARKS = {
  stated: [],
  mixed: ['Invoices in another currency are left out of the totals'],
  estimated: ['An invoice gives no total, so its amount is computed from the prices'],
  unknown: ['An invoice gives neither total nor prices, so payments cannot be compared with it'],
};

function orderedWorth({ quantities, settlement: { currency }, standing }: Position): string | null {
  const sameCurrency = (standing.order[0]?.currency ?? currency) === currency;
  const worth = sameCurrency ? quantities.valueOf(({ ordered }) => ordered) : undefined;
  return worth ? asMoney(worth) : null;
}

export function worthOf(ledger: Ledger): Pick<CycleFigures, 'amount' | 'currency'> {
  const position = positionOf(ledger);
  const { settlement } = position;
  const billedInFull =
    position.invoiced && position.bills.length > 0 && !ledger.undone && settlement.basis !== 'unknown';
  return {
    amount: billedInFull ? asMoney(settlement.invoiced) : orderedWorth(position),
    currency: settlement.currency ?? null,
  };
}

export function figuresOf(ledger: Ledger): CycleFigures {
  const position = positionOf(ledger);
  const { settlement } = position;
  const { amount, currency } = worthOf(ledger);
  const paidOf = paidQuantities(position);
  const progress = progressOf(position);
  return {
    progress,
    sharedProgress: progress,
    amount,
    currency,
    standard: ledger.entries.find(({ standard }) => standard)?.standard ?? null,
    lines: netQuantities(position).lines.map((line, index) =>
      lineFigures(line, position, (invoiced) => paidOf(index, invoiced)),
    ),
    totals: {
      currency,
      ordered: orderedWorth(position),
      invoiced: asMoney(settlement.invoiced),
      credited: asMoney(settlement.credited),
      paid: asMoney(settlement.paid),
      discount: asMoney(settlement.discount),
      deducted: asMoney(settlement.deducted),
      writtenOff: asMoney(settlement.writtenOff),
      balance: asMoney(settlement.balance),
    },
    links: ledger.origins,
    remarks: remarksOn(position),
  };
}
