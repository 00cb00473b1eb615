// The document that carries out a step of an order's compensation. A preview and the real thing both come from here.
import type { BusinessDocument } from '../documents/model';
import { writeUndoing } from '../documents/writing';
import type { Precedent, Stamp, Undoing, Written } from '../documents/writing/types';
import type { PlannedStep } from '../engine/types';
import { isOfCxml } from '../processes/purchase-order/cxml';
import type { Ledger } from '../processes/purchase-order/ledger';
import { positionOf } from '../processes/purchase-order/position';
import type { StepDetail } from '../processes/purchase-order/undoing';

interface OrderToUndo {
  key: string;
  qualifier: string;
  test: boolean;
  ledger: Ledger;
  side: 'buyer' | 'supplier';
  buyer?: string;
  supplier?: string;
  /** The order as it was sent, where it came as a document. */
  document?: BusinessDocument;
}

export type PlacedStep = PlannedStep & { reason: string; compensation?: number; step?: number };

const WRITTEN_ACTIONS: ReadonlySet<string> = new Set<Undoing['action']>([
  'cancel-order',
  'return-goods',
  'cancel-invoice',
]);
/** The shortest of the number fields that it may go in is BCD02's 22. */
const LONGEST_NUMBER = 22;

export const orderDocumentOf = (ledger: Ledger): string | undefined => positionOf(ledger).standing.order[0]?.document;

/** An order that was only reported is answered in the standard of its other documents, or else in X12. */
function precedentOf({ document, ledger, key, test, buyer, supplier }: OrderToUndo): Precedent {
  if (document) return document;
  const edifact = ledger.entries.some(({ standard }) => standard === 'edifact');
  const party = (identifier?: string) => ({ identifiers: identifier ? [identifier] : [] });
  const dialect = edifact
    ? ({ standard: 'edifact', type: 'ORDERS' } as const)
    : ({ standard: 'x12', type: '850' } as const);
  return { ...dialect, number: key, test, buyer: party(buyer), supplier: party(supplier), problems: [] };
}

/** What is still to be shipped, where anything has been: the returns undo the rest. */
function remainderOf(ledger: Ledger): Undoing['lines'] {
  const { quantities } = positionOf(ledger);
  if (quantities.shipments.length === 0) return [];
  return quantities.lines.flatMap(
    ({ number, expected, shipped, terms: { items, itemTypes, description, unit, price } }) =>
      expected.gt(shipped)
        ? { orderLine: number, items, itemTypes, description, unit, price, quantity: expected.minus(shipped).toFixed() }
        : [],
  );
}

/** Nothing for a step that is a command to our own systems, as a credit of an unknown amount must be. */
export function writerOf(order: OrderToUndo, step: PlacedStep): ((stamp: Stamp) => Written) | undefined {
  if (!WRITTEN_ACTIONS.has(step.action)) return undefined;
  const { key, qualifier, ledger, side, document } = order;
  if (isOfCxml(ledger)) return undefined;
  const { undoes, lines = [], amount, currency }: StepDetail = step.detail ?? {};
  if (step.action === 'cancel-invoice' && amount === undefined) return undefined;
  const suffix = `-C${step.compensation ?? 0}-${step.step ?? 0}`;
  const undoing: Undoing = {
    action: step.action as Undoing['action'],
    side,
    number: key.slice(-(LONGEST_NUMBER - suffix.length)) + suffix,
    reason: step.reason,
    order: { number: key, release: qualifier || undefined, date: document?.date },
    undoes,
    lines: step.action === 'cancel-order' ? remainderOf(ledger) : lines,
    amount,
    currency,
    sequence: positionOf(ledger).standing.change.length + 1,
  };
  return (stamp) => writeUndoing(undoing, precedentOf(order), stamp);
}
