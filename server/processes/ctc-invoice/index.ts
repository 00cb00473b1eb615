import type { BuiltInProcess } from '../types';
import { behaviour } from './behaviour';
import { figuresOf, worthOf } from './figures';
import { intentsOf } from './intents';
import type { CtcInvoice } from './invoice';
import { ctcVocabulary } from './vocabulary';

export const CTC_INVOICE = 'ctc-invoice';

const NEWS = { conflict: 'conflicting document', dismissed: 'dismiss document', verdict: 'answered' };

export const ctcInvoice: BuiltInProcess<CtcInvoice> = {
  name: CTC_INVOICE,
  file: 'server/processes/ctc-invoice/ctc-invoice.yaml',
  behaviour,
  figuresOf,
  worthOf,
  intentsOf,
  eventFor: ({ news }) => NEWS[news],
  vocabulary: ctcVocabulary,
};
