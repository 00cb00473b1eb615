// What follows from an event, in the same commit: an invoice's next step, a match, a document for the partner.
import { CTC_INVOICE } from '../processes/ctc-invoice';
import { INBOUND_INVOICE } from '../processes/inbound-invoice';
import { PUNCHOUT } from '../processes/punchout';
import { PURCHASE_ORDER } from '../processes/purchase-order';
import { VMI } from '../processes/vmi';
import type { Settings } from '../runtime/settings';
import type { Follower } from '../store/follower';
import type { Unit } from '../store/unit';
import { findCarts, offerCarts, startOrders } from './carts';
import { Context } from './context';
import { takeSteps } from './invoice-steps';
import { giveMandates, linkOrders, reportCollections, voidTurnedDown } from './issued-invoices';
import { reportMatches, voidRejected } from './matches';
import { answerSuppliers } from './rejections';
import { resendOrders } from './resends';
import { followPositions } from './stock';
import { tellPositions } from './stock/orders';
import { giveTerms } from './terms';
import { carryOutUndoing } from './undoing';

const FOLLOWERS = [
  {
    process: PURCHASE_ORDER,
    followers: [giveTerms, reportMatches, linkOrders, resendOrders, carryOutUndoing, findCarts, tellPositions],
  },
  { process: PUNCHOUT, followers: [offerCarts, startOrders] },
  { process: INBOUND_INVOICE, followers: [answerSuppliers, voidRejected, takeSteps] },
  { process: CTC_INVOICE, followers: [giveMandates, voidTurnedDown, reportCollections] },
  { process: VMI, followers: [followPositions] },
];

export function createFollower(settings: () => Settings): Follower {
  const contexts = new WeakMap<Unit, Context>();
  return async (happenings, unit) => {
    const context = contexts.get(unit) ?? new Context(unit, settings);
    contexts.set(unit, context);
    const consequences = [];
    for (const { process, followers } of FOLLOWERS) {
      const own = happenings.filter(({ cycle }) => cycle.process === process);
      if (own.length > 0) for (const follow of followers) consequences.push(await follow(own, context));
    }
    return consequences.flat();
  };
}
