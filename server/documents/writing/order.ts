import { orderEdifact } from './edifact/order';
import { routeOf, todayOf } from './route';
import type { NewOrder, Precedent, Stamp, Written } from './types';
import { orderX12 } from './x12/order';

/**
 * An 850 or ORDERS in the dialect of a document that went from the buyer to the supplier. A supplier who manages the
 * buyer's stock sends it the other way, so the body names both parties as the envelope does.
 */
export function writeOrder(order: NewOrder, precedent: Precedent, stamp: Stamp): Written {
  const { groupSender, groupReceiver, sender, receiver } = routeOf(precedent, 'onward');
  const [buyer, supplier] = precedent.standard === 'x12' ? [groupSender, groupReceiver] : [sender.id, receiver.id];
  const named = {
    ...precedent,
    buyer: { name: precedent.buyer?.name, identifiers: [buyer] },
    supplier: { name: precedent.supplier?.name, identifiers: [supplier] },
  };
  const write = precedent.standard === 'x12' ? orderX12 : orderEdifact;
  return write({ ...order, today: todayOf(stamp) }, named, order.side === 'buyer' ? 'onward' : 'back', stamp);
}
