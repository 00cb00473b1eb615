import type { Behaviour, Concern } from '../../engine/types';
import { compare, type Difference } from './comparison';
import { owns, record, startsAnew } from './record';
import { cartOf, failureOf, isFilled, openRevisit, type Visit } from './visit';

/** Another quantity is the buyer's choice. With these the supplier will bill what the order does not say. */
const GRAVE: Difference[] = ['price', 'unit', 'currency'];
const MOST_NAMED = 5;

function concerns(visit: Visit): Concern[] {
  if (visit.orders.length === 0) return [];
  const items = compare(visit).flatMap(({ item, differences }) => {
    const grave = differences.filter((difference) => GRAVE.includes(difference));
    return grave.length > 0 ? `${item} (${grave.join(', ')})` : [];
  });
  if (items.length === 0) return [];
  const more = items.length > MOST_NAMED ? `, and ${items.length - MOST_NAMED} more` : '';
  return [
    {
      reason: 'cart-mismatch',
      detail: `The order differs from the cart in ${items.slice(0, MOST_NAMED).join(', ')}${more}`,
    },
  ];
}

function cleanUpCause(visit: Visit): string {
  if (isFilled(visit))
    return openRevisit(visit) ? 'No cart came back from the edit, and the last one stands' : 'The cart was not ordered';
  if (visit.carts.length > 0) return 'The shopper came back with nothing';
  return failureOf(visit) ?? 'No cart came back';
}

export const behaviour: Behaviour<Visit> = {
  initialData: { setups: [], carts: [], orders: [] },
  record,
  guards: {
    admitted: {
      holds: ({ setups, seenShopping }) => seenShopping === true || setups.at(-1)?.answer?.verdict === 'accepted',
    },
    refused: { holds: (visit) => failureOf(visit) !== undefined && !visit.seenShopping },
    filled: {
      holds: isFilled,
      note: ({ setups }) => (setups.length === 0 ? 'No setup request was seen' : undefined),
    },
    emptied: {
      holds: (visit) => visit.carts.length > 0 && !isFilled(visit),
      note: () => 'The shopper came back with nothing',
    },
    editing: { holds: (visit) => openRevisit(visit) !== undefined },
    ordered: {
      holds: ({ orders }) => orders.length > 0,
      note: (visit) => (cartOf(visit) ? undefined : 'No cart was seen'),
    },
  },
  tasks: [],
  dates: {},
  concerns,
  explain: (visit, reason) => ({
    detail: reason === 'no-order' ? 'No order has come of the cart' : cleanUpCause(visit),
  }),
  startsAnew,
  owns,
};
