import type { Concern } from '../../engine/types';
import { asMoney, compare, percentOf, ZERO } from '../decimal';
import { nameOf, type VerdictEntry } from './ledger';
import type { Position } from './position';
import { rejectedDocuments, rejectionsIn, versionKey } from './standing';
import { supplierChange } from './supplier-change';

/** A rejection is over once a document of the same number has taken the rejected one's place. */
function isCorrected({ ledger }: Position, { of }: VerdictEntry): boolean {
  const rejected = rejectedDocuments(ledger);
  const original = ledger.entries.find(({ document }) => document === of);
  return ledger.entries.some(
    (entry) =>
      original?.kind === entry.kind &&
      entry.document !== of &&
      entry.document !== undefined &&
      !rejected.has(entry.document) &&
      entry.sequence === original.sequence &&
      versionKey(original) !== undefined &&
      versionKey(entry) === versionKey(original),
  );
}

function overShipment({ ledger, quantities }: Position): Concern[] {
  const tolerance = ledger.terms?.tolerances.quantity ?? '0';
  const line = quantities.lines.find(
    ({ onOrder, terms, shipped, ordered }) =>
      onOrder &&
      terms.quantity !== undefined &&
      compare(shipped, ordered) > 0 &&
      shipped.gt(ordered.plus(percentOf(ordered, tolerance))),
  );
  if (!line) return [];
  const [shipped, ordered] = [line.shipped.toFixed(), line.ordered.toFixed()];
  return [
    {
      reason: 'over-shipped',
      subject: `${line.number} ${shipped}`,
      detail: `Line ${line.number} has ${shipped} shipped, of ${ordered} ordered`,
    },
  ];
}

function paysRejectedInvoice({ ledger: { entries, voided }, standing }: Position): boolean {
  if (!voided) return false;
  const rejected = new Set(entries.flatMap(({ document = '', number }) => (voided.includes(document) && number) || []));
  return standing.payment.some(({ invoice = '' }) => rejected.has(invoice));
}

/** All that needs a person in this order, besides a missed deadline. */
export function concernsOf(position: Position): Concern[] {
  const { ledger, standing, settlement, refusal, performance, cancellation } = position;
  const concerns = position.quantities.concerns.concat(settlement.concerns);
  for (const { document, reason, detail } of ledger.doubts ?? []) concerns.push({ reason, subject: document, detail });

  for (const rejection of rejectionsIn(ledger)) {
    const { of, name, verdict, reason } = rejection;
    if (isCorrected(position, rejection) || concerns.some(({ subject }) => subject === of)) continue;
    const what = verdict === 'rejected' ? `${name} was rejected` : `Part of the group that held ${name} was rejected`;
    concerns.push({
      reason: 'document-rejected',
      subject: of,
      detail: `${what} by its receiver: ${reason ?? 'no reason given'}`,
    });
  }

  if (refusal && performance) {
    const detail = `${nameOf(refusal)} refuses the order, and ${nameOf(performance)} fulfils it`;
    concerns.push({ reason: 'contradiction', detail });
  } else if (refusal && !cancellation) {
    concerns.push({ reason: 'order-refused', detail: `The supplier refused the order in ${nameOf(refusal)}` });
  }
  const lastChangeResponse = standing['change-response'].at(-1);
  if (lastChangeResponse?.answer === 'rejected') {
    const detail = `The supplier refused a change in ${nameOf(lastChangeResponse)}`;
    concerns.push({ reason: 'change-refused', subject: lastChangeResponse.document, detail });
  }
  concerns.push(...supplierChange(position), ...overShipment(position));
  if (ledger.notResent && !ledger.verdicts && !position.confirmed && !refusal) {
    const detail =
      'It is not acknowledged, and is not sent again: its interchange also holds documents that have moved on';
    concerns.push({ reason: 'not-resent', detail });
  }
  const billed = (position.invoiced && position.bills.length > 0) || paysRejectedInvoice(position);
  if (billed && settlement.basis === 'stated' && settlement.balance.lt(ZERO)) {
    const excess = asMoney(settlement.balance.neg());
    concerns.push({ reason: 'overpaid', subject: excess, detail: `${excess} more was settled than is owed` });
  }
  return concerns;
}
