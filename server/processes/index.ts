import type { Behaviour, Snapshot } from '../engine/types';
import { ctcInvoice } from './ctc-invoice';
import { inboundInvoice } from './inbound-invoice';
import { plainBehaviour } from './plain';
import { punchout } from './punchout';
import { purchaseOrder } from './purchase-order';
import type { BuiltInProcess, CycleFigures } from './types';
import { vmi } from './vmi';

export const builtInProcesses: BuiltInProcess[] = [inboundInvoice, purchaseOrder, punchout, ctcInvoice, vmi];

const builtIn = (process: string) => builtInProcesses.find(({ name }) => name === process);

export const behaviourOf = (process: string): Behaviour => builtIn(process)?.behaviour ?? plainBehaviour;

export const figuresOf = (process: string, { data, state }: Snapshot): CycleFigures | null =>
  builtIn(process)?.figuresOf(data, state) ?? null;

const NO_WORTH = { amount: null, currency: null };

export function worthOf(process: string, { data, state }: Snapshot): Pick<CycleFigures, 'amount' | 'currency'> {
  const known = builtIn(process);
  return known?.worthOf?.(data) ?? known?.figuresOf(data, state) ?? NO_WORTH;
}

/** Whether an escalation is a request for an approval. */
export const asksApproval = (process: string, reason: string): boolean =>
  builtIn(process)?.approvals?.includes(reason) ?? false;
