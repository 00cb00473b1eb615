// What follows from an event, in the same commit: an invoice's next step, a match, a document for the partner.
import { INBOUND_INVOICE } from '../processes/inbound-invoice';
import { PUNCHOUT } from '../processes/punchout';
import { PURCHASE_ORDER } from '../processes/purchase-order';
import type { Settings } from '../runtime/settings';
import type { Follower } from '../store/follower';
import type { Unit } from '../store/unit';
import { findCarts, offerCarts, startOrders } from './carts';
import { Context } from './context';
import { takeSteps } from './invoice-steps';
import { reportMatches, voidRejected } from './matches';
import { answerRejections } from './rejections';
import { resendOrders } from './resends';
import { giveTerms } from './terms';
import { carryOutUndoing } from './undoing';

const FOLLOWERS = [
  { process: PURCHASE_ORDER, followers: [giveTerms, reportMatches, resendOrders, carryOutUndoing, findCarts] },
  { process: PUNCHOUT, followers: [offerCarts, startOrders] },
  { process: INBOUND_INVOICE, followers: [answerRejections, voidRejected, takeSteps] },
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
