import type { Behaviour, Guard } from '../../engine/types';
import { concernsOf } from './concerns';
import { type Entry, type Ledger, nameOf } from './ledger';
import { type Position, positionOf } from './position';
import { record } from './record';

function lastOf(...groups: Entry[][]): number | undefined {
  let last: number | undefined;
  for (const entries of groups) for (const { at } of entries) last = Math.max(at, last ?? at);
  return last;
}

/** A stage dates from the last entry that it needed, whichever of them arrived last. */
function stage(
  name: 'confirmed' | 'shipped' | 'invoiced' | 'paid',
  needed: (position: Position) => Entry[][],
): Guard<Ledger> {
  return { holds: (ledger) => positionOf(ledger)[name], since: (ledger) => lastOf(...needed(positionOf(ledger))) };
}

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
      ...stage('confirmed', ({ acceptances, performance }) => [
        performance && !acceptances[0] ? [performance] : acceptances,
      ]),
      note(ledger) {
        const { acceptances, performance } = positionOf(ledger);
        return performance && !acceptances[0] ? `Implied by ${nameOf(performance)}: no confirmation came` : undefined;
      },
    },
    shipped: stage('shipped', ({ standing }) => [standing.shipment]),
    invoiced: stage('invoiced', ({ standing, bills }) => [standing.shipment, bills]),
    paid: stage('paid', ({ standing }) => [standing.shipment, standing.invoice, standing.adjustment, standing.payment]),
    cancelled: { holds: (ledger) => positionOf(ledger).cancelled },
  },
  actions: {},
  dates: {
    'payment-due': {
      read(ledger) {
        const { dueDate } = positionOf(ledger).settlement;
        return dueDate === undefined ? undefined : Date.parse(`${dueDate}T23:59:59Z`);
      },
    },
  },
  concerns: (ledger) => concernsOf(positionOf(ledger)),
};
