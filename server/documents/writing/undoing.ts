import type { Line } from '../model';
import { isSuppliersOrder } from '../senders';
import { cancelsAll } from './cancellation';
import { undoEdifact } from './edifact/undoing';
import { routeOf, todayOf } from './route';
import type { Precedent, Reversal, Stamp, Undoing, Written } from './types';
import { undoX12 } from './x12/undoing';

/** From us to the other party, in the order's own dialect. The order's lines tell whether a cancellation is whole. */
export function writeUndoing(undoing: Undoing, order: Precedent & { lines?: Line[] }, stamp: Stamp): Written {
  if (order.standard !== 'x12' && order.standard !== 'edifact') {
    throw new Error(`Order ${undoing.order.number} is in ${order.standard}; only X12 and EDIFACT orders are undone.`);
  }
  if (undoing.action === 'cancel-invoice' && undoing.amount === undefined) {
    throw new Error(
      `Document ${undoing.number} cancels an invoice of order ${undoing.order.number}, but has no amount.`,
    );
  }
  // An 812 or an INVOIC must name its parties, even where the order left that to its envelope.
  const { sender, receiver } = routeOf(order, 'onward');
  const { buyer = { identifiers: [sender.id] }, supplier = { identifiers: [receiver.id] } } = order;
  const reversal: Reversal = {
    ...undoing,
    order: { ...undoing.order, date: undoing.order.date ?? order.date },
    precedent: { ...order, buyer, supplier },
    today: todayOf(stamp),
    whole: cancelsAll(undoing, order.lines),
  };
  const undo = order.standard === 'x12' ? undoX12 : undoEdifact;
  const author = isSuppliersOrder(order) ? 'supplier' : 'buyer';
  return undo(reversal, undoing.side === author ? 'onward' : 'back', stamp);
}
