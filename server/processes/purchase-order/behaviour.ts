import type { Behaviour, Guard } from '../../engine/types';
import type { AwaitedStep } from '../profile';
import { concernsOf } from './concerns';
import { untoldCancellation } from './cxml';
import { DATES, explain, TIMER_GUARDS } from './deadlines';
import { type Entry, isWaived, type Ledger, nameOf } from './ledger';
import { awaitsRuling } from './match';
import { type Position, positionOf } from './position';
import { record } from './record';
import { owns, startsAnew } from './reuse';
import { undoing } from './undoing';

function lastOf(...groups: Entry[][]): number | undefined {
  let last: number | undefined;
  for (const entries of groups) for (const { at } of entries) last = Math.max(at, last ?? at);
  return last;
}

/** A stage dates from the last entry that it needed, whichever of them arrived last. */
function stage(
  name: 'confirmed' | 'shipped' | 'invoiced' | 'paid',
  step: AwaitedStep,
  needed: (position: Position) => Entry[][],
): Required<Guard<Ledger>> {
  return {
    holds: (ledger) => positionOf(ledger)[name],
    since: (ledger) => (isWaived(ledger, step) ? undefined : lastOf(...needed(positionOf(ledger)))),
    note: (ledger) => (isWaived(ledger, step) ? `No ${step} is awaited` : undefined),
  };
}

const confirmed = stage('confirmed', 'confirmation', ({ acceptances, performance }) => [
  performance && !acceptances[0] ? [performance] : acceptances,
]);

const invoiced = stage('invoiced', 'invoice', ({ standing, bills }) => [standing.shipment, bills]);

/** The compensation deals with all the others. */
const OUTLIVE_CANCELLATION = new Set([
  'conflict',
  'ambiguous-credit',
  'document-rejected',
  'change-refused',
  'other-currency',
]);

export const behaviour: Behaviour<Ledger> = {
  initialData: { entries: [] },
  record,
  guards: {
    sent: {
      holds: (ledger) => positionOf(ledger).sent,
      note: (ledger) => (positionOf(ledger).standing.order.length > 0 ? undefined : 'Implied by a later step'),
    },
    refused: { holds: (ledger) => positionOf(ledger).refused },
    confirmed: {
      ...confirmed,
      note(ledger) {
        const { acceptances, performance } = positionOf(ledger);
        return performance && !acceptances[0]
          ? `Implied by ${nameOf(performance)}: no confirmation came`
          : confirmed.note(ledger);
      },
    },
    shipped: stage('shipped', 'shipment', ({ standing }) => [standing.shipment]),
    invoiced,
    'rightly-invoiced': { ...invoiced, holds: (ledger) => invoiced.holds(ledger) && !awaitsRuling(ledger) },
    paid: stage('paid', 'payment', ({ standing }) => [
      standing.shipment,
      standing.invoice,
      standing.adjustment,
      standing.payment,
    ]),
    'written-off': {
      holds: (ledger) => positionOf(ledger).paid && positionOf(ledger).settlement.writtenOff.gt(0),
      note: () => 'What was not paid is written off',
    },
    ...TIMER_GUARDS,
  },
  tasks: ['resend'],
  dates: DATES,
  concerns: (ledger, cancelled) =>
    concernsOf(positionOf(ledger))
      .filter(({ reason }) => !cancelled || OUTLIVE_CANCELLATION.has(reason))
      .concat(cancelled ? untoldCancellation(positionOf(ledger)) : []),
  explain,
  undoing,
  startsAnew,
  owns,
};
