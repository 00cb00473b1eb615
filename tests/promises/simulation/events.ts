// Business that services report as events. The deadlines are copied from the manual, and not asked of the product.
import { DAY, HOUR } from '../../../server/time';
import { type Author, pick, type Stage } from './tale';

type Beat = [event: string, state: string, deadline?: [outcome: string, after: number], data?: object];

const COURSES: [process: string, ends: string, beats: Beat[]][] = [
  [
    'purchase-order',
    'CLOSED',
    [
      ['create', 'INITIATED', ['not-sent', 7 * DAY]],
      ['send 850', 'SENT', ['no-855', 7 * DAY]],
      ['receive 855', 'CONFIRMED', ['no-shipment', 30 * DAY]],
      ['receive 856', 'SHIPPED', ['no-invoice', 30 * DAY]],
      ['receive 810', 'INVOICED', ['unpaid', 30 * DAY]],
      ['send 820', 'CLOSED'],
    ],
  ],
  [
    'inbound-invoice',
    'Archived',
    [
      ['receive', 'Received', ['no-acknowledgment', DAY]],
      ['syntactic ok', 'SyntacticallyValid', ['not-validated', 4 * HOUR]],
      ['semantic ok', 'SemanticallyValid', ['no-match', 14 * DAY]],
      ['business ok', 'BusinessValid', ['not-enriched', 4 * HOUR]],
      ['enriched', 'Enriched', ['not-routed', HOUR]],
      ['routed', 'Routed'],
      ['erp ack', 'AckedByERP'],
      ['processed', 'Processed'],
      ['archived', 'Archived'],
    ],
  ],
  [
    'punchout',
    'CONVERTED',
    [
      ['setup request', 'REQUESTED'],
      ['setup response', 'SHOPPING', ['TIMED_OUT', 2 * HOUR]],
      ['cart', 'CART_RETURNED', ['no-order', 14 * DAY]],
      ['order', 'CONVERTED'],
    ],
  ],
  [
    'ctc-invoice',
    'PAID',
    [
      ['create', 'ISSUED', ['not-sent', DAY], { total: '120.00', currency: 'EUR', mandate: 'cdar' }],
      ['send invoice', 'SENT', ['no-acknowledgment', DAY]],
      ['receive status', 'ACKNOWLEDGED', undefined, { code: '200' }],
      ['receive status', 'ACCEPTED', undefined, { code: '205' }],
      ['payment', 'PARTLY_PAID', undefined, { amount: '50.00' }],
      ['payment', 'PAID', undefined, { amount: '70.00' }],
    ],
  ],
  [
    'vmi',
    'RETIRED',
    [
      ['report', 'STOCKED', undefined, { onHand: 90, reorderPoint: 20, maximum: 100 }],
      ['report', 'LOW', undefined, { onHand: 12 }],
      ['cancel', 'RETIRED'],
    ],
  ],
];

export const reported: Author = (serial, start, dice) => {
  const [process, ends, beats] = pick(dice, COURSES);
  const key = `E/${serial}`;
  let next = start;
  const acts = beats.map(([event, state, deadline, data]) => {
    const at = next;
    const [outcome, after = HOUR] = deadline ?? [];
    // Mostly in time, sometimes late, and sometimes within a millisecond of the deadline.
    const waits = [after * dice.between(0.01, 0.5), after * dice.between(1, 1.3), after + dice.whole(-1, 1)];
    next += Math.round(dice.weighted(waits.map((wait, index) => [wait, index === 0 ? 8 : 1])));
    const stage: Stage = { state, deadline: outcome ? { outcome, after } : undefined };
    return {
      kind: 'event' as const,
      process,
      key,
      event,
      data: event === 'order' ? { number: `O/${serial}` } : data,
      stage,
      at,
    };
  });
  return { acts, endings: [{ process, key, states: [ends] }], anyOrder: true };
};
