// When each step is due, and who hears that it is late.
import type { Day } from '../../documents/model';
import type { Behaviour, Guard } from '../../engine/types';
import { HOUR } from '../../time';
import { daysAfter, endOfDay } from '../calendar';
import type { AwaitedStep } from '../profile';
import type { Entry, Ledger } from './ledger';
import { PLAIN_DETAILS } from './plain-details';
import { type Position, positionOf } from './position';

const ACKNOWLEDGMENT_HOURS = 24;

/** The document's own date, else the partner's terms. */
function due(step: AwaitedStep, stated?: (position: Position) => Day | undefined) {
  return {
    read(ledger: Ledger, since: number): number | undefined {
      const { terms } = ledger;
      const day = stated?.(positionOf(ledger));
      if (day) return endOfDay(day, terms?.timeZone);
      const deadline = terms?.deadlines[step];
      if (!deadline) return undefined;
      const ordered = deadline.from === 'order' ? ledger.entries.find(({ kind }) => kind === 'order')?.at : undefined;
      return daysAfter(ordered ?? since, deadline, terms);
    },
  };
}

function firstDelivery({ quantities, standing }: Position): Day | undefined {
  let first = quantities.itemised ? undefined : standing.order[0]?.deliveryDate;
  for (const { deliveryDate, shipped, expected } of quantities.lines) {
    if (deliveryDate && shipped.lt(expected) && (!first || deliveryDate < first)) first = deliveryDate;
  }
  return first;
}

const supplying = ({ terms }: Ledger): boolean => terms?.side === 'supplier';
const resendsOf = ({ sent = [] }: Ledger) => sent.filter(({ action }) => action === 'resend');

/** The order's document, while the partner's profile wants it sent again and nothing has answered it. */
export function orderToResend(ledger: Ledger): Entry | undefined {
  if (
    !ledger.terms?.resends ||
    ledger.notResent ||
    supplying(ledger) ||
    resendsOf(ledger).length >= ledger.terms.resends
  )
    return undefined;
  const { order, acknowledgment, response } = positionOf(ledger).standing;
  const [entry] = order;
  const answered =
    acknowledgment.length + response.length > 0 || ledger.verdicts?.some(({ of }) => of === entry?.document);
  return entry?.document && !answered ? entry : undefined;
}

/** As the supplier, the oldest of our documents that the buyer has not acknowledged. */
function unacknowledged(ledger: Ledger): Entry | undefined {
  if (!supplying(ledger) || ledger.terms?.neverSends.includes('acknowledgment')) return undefined;
  return ledger.entries.find(
    ({ kind, document, standard }) =>
      document &&
      // cXML is acknowledged within its own HTTP exchange, which we need not see.
      standard !== 'cxml' &&
      ['response', 'shipment', 'invoice'].includes(kind) &&
      !ledger.verdicts?.some(({ of }) => of === document),
  );
}

export const DATES: Behaviour<Ledger>['dates'] = {
  'confirmation-due': due('confirmation'),
  'shipment-due': due('shipment', firstDelivery),
  'invoice-due': due('invoice'),
  'payment-due': due('payment', ({ settlement }) => settlement.dueDate),
  'resend-due': {
    read: (ledger, since) => Math.max(resendsOf(ledger).at(-1)?.at ?? 0, orderToResend(ledger)?.at ?? since) + HOUR,
  },
  'acknowledgment-due': {
    read: (ledger, since) => (unacknowledged(ledger)?.at ?? since) + ACKNOWLEDGMENT_HOURS * HOUR,
  },
};

const cancelsWhenLate = (step: 'confirmation' | 'shipment'): Guard<Ledger> => ({
  holds: (ledger) => !supplying(ledger) && (ledger.terms?.cancelWhenLate.includes(step) ?? false),
});

export const TIMER_GUARDS: Record<string, Guard<Ledger>> = {
  supplying: { holds: supplying },
  resending: { holds: (ledger) => orderToResend(ledger) !== undefined },
  unacknowledged: { holds: (ledger) => unacknowledged(ledger) !== undefined },
  'cancel-unconfirmed': cancelsWhenLate('confirmation'),
  'cancel-unshipped': cancelsWhenLate('shipment'),
};

/** Nobody reminds the partner of a step that is ours to take. */
export const explain: Behaviour<Ledger>['explain'] = (ledger, reason, audience) => {
  const silent = reason === 'unacknowledged' ? unacknowledged(ledger) : undefined;
  const detail = silent ? `The buyer has not acknowledged our ${silent.type} ${silent.number}` : PLAIN_DETAILS[reason];
  if (audience !== 'partner') return { detail };
  const theirs = (reason === 'unpaid') === supplying(ledger);
  return theirs ? { detail, partner: ledger.terms?.partner } : { detail, audience: 'operator' };
};
