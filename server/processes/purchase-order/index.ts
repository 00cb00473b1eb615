import type { BuiltInProcess } from '../types';
import { behaviour } from './behaviour';
import { figuresOf, worthOf } from './figures';
import { intentsOf } from './intents';
import type { Ledger } from './ledger';
import { orderVocabulary } from './vocabulary';

export const PURCHASE_ORDER = 'purchase-order';

export const purchaseOrder: BuiltInProcess<Ledger> = {
  name: PURCHASE_ORDER,
  file: 'server/processes/purchase-order/purchase-order.yaml',
  behaviour,
  figuresOf,
  worthOf,
  intentsOf,
  eventFor(news) {
    if (news.news === 'verdict') return news.level === 'application' ? 'receive 824' : 'receive 997';
    return news.news === 'conflict' ? 'conflicting document' : 'dismiss document';
  },
  vocabulary: orderVocabulary,
};
