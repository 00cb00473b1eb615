import { FINISH_STEP } from '../../engine/reserved';
import type { BuiltInProcess } from '../types';
import { behaviour } from './behaviour';
import { figuresOf, worthOf } from './figures';
import { intentsOf } from './intents';
import type { Ledger } from './ledger';

export const PURCHASE_ORDER = 'purchase-order';

const STEPS: Record<string, [words: string, x12: string, edifact: string]> = {
  'send 850': ["the buyer's order", '850', 'ORDERS'],
  'receive 855': ["the supplier's confirmation", '855', 'ORDRSP'],
  'receive 856': ["the supplier's shipment notice", '856', 'DESADV'],
  'receive 810': ["the supplier's invoice", '810', 'INVOIC'],
  'send 820': ["the buyer's payment", '820', 'REMADV'],
};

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
  describeStep(step, standard) {
    if (step === FINISH_STEP) return 'the current step of its cancellation';
    const [words, x12, edifact] = STEPS[step] ?? [];
    return words && `${words} (${standard === 'edifact' ? edifact : x12})`;
  },
};
