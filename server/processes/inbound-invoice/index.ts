import type { BuiltInProcess } from '../types';
import { behaviour } from './behaviour';
import { figuresOf, worthOf } from './figures';
import { intentsOf } from './intents';
import type { InvoiceData } from './invoice';
import { invoiceVocabulary } from './vocabulary';

export const INBOUND_INVOICE = 'inbound-invoice';

export const inboundInvoice: BuiltInProcess<InvoiceData> = {
  name: INBOUND_INVOICE,
  file: 'server/processes/inbound-invoice/inbound-invoice.yaml',
  behaviour,
  figuresOf,
  worthOf,
  intentsOf,
  eventFor: ({ news }) =>
    ({ conflict: 'conflicting document', dismissed: 'dismiss document', verdict: 'answered' })[news],
  vocabulary: invoiceVocabulary,
  filing: ['archived'],
  rejections: ['SyntacticallyInvalid', 'SemanticallyInvalid', 'BusinessRejected', 'ErpRejected'],
};
