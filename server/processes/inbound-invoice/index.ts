import type { BuiltInProcess } from '../types';
import { behaviour } from './behaviour';
import { figuresOf } from './figures';
import { intentsOf } from './intents';
import type { InvoiceData } from './invoice';

export const INBOUND_INVOICE = 'inbound-invoice';

const STEPS: Record<string, string> = {
  'syntactic ok': 'the check of its syntax',
  'semantic ok': 'the check of its content',
  'business ok': 'the match with its order and shipment',
  enriched: 'the look-up of its codes',
  routed: 'its routing to the ERP',
  'erp ack': "the ERP's acknowledgment",
  processed: 'its booking and payment',
  archived: 'its archiving',
  resolution: "a corrected invoice or an operator's decision",
};

export const inboundInvoice: BuiltInProcess<InvoiceData> = {
  name: INBOUND_INVOICE,
  file: 'server/processes/inbound-invoice/inbound-invoice.yaml',
  behaviour,
  figuresOf,
  intentsOf,
  eventFor: ({ news }) =>
    ({ conflict: 'conflicting document', dismissed: 'dismiss document', verdict: 'answered' })[news],
  describeStep: (step) => STEPS[step],
};
