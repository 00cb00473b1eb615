import { Refusal } from '../auth/refusal';
import { CTC_INVOICE } from '../processes/ctc-invoice';
import { snapshotOf } from '../queries/snapshot';
import { idOf, notFound, operation } from './operation';
import { send } from './send';

const SETTLEMENTS = { collected: 'payment', 'write-off': 'write off', answer: 'answer' } as const;

interface Settling {
  cycle: string;
  way: keyof typeof SETTLEMENTS;
  /** All that is collected so far, or what is written off. Without it, the whole and the rest. */
  amount?: string;
  reason: string;
}

/** Records of an invoice of ours what no status has said. */
export const settleInvoice = operation<Settling>(
  {
    action: 'settle invoice',
    permission: 'resolve',
    kind: 'cycle',
    subject: ({ cycle }) => cycle,
    detail: ({ way, amount }) => (amount ? `${way} ${amount}` : way),
    reason: ({ reason }) => reason,
  },
  async (services, principal, { cycle, way, amount, reason }) => {
    const found = await snapshotOf(services, idOf('outgoing invoice', cycle));
    if (found?.process !== CTC_INVOICE) throw notFound('outgoing invoice', cycle);
    if (way === 'answer' && amount) throw new Refusal(400, 'An answer has no amount.');
    // A total, and not an instalment, since a status may already have told of part of it.
    const figure = way === 'collected' ? { collected: amount } : { amount };
    await send(services, principal, cycle, SETTLEMENTS[way], { ...figure, reason });
  },
);
