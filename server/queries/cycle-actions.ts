import { decide } from '../engine/decide';
import { CANCEL, POSTPONE } from '../engine/reserved';
import { INBOUND_INVOICE } from '../processes/inbound-invoice';
import { PURCHASE_ORDER } from '../processes/purchase-order';
import type { LoadedCycle } from './cycle-summary';
import type { CycleAction, CycleDetail } from './views';

type Events = Partial<Record<CycleAction, string>>;

export const INVOICE_WAYS = {
  retry: 'retry',
  accept: 'accept',
  degrade: 'degrade',
  reject: 'reject for good',
} as const;

const OF_ANY_PROCESS: Events = { cancel: CANCEL, postpone: POSTPONE };
const OF_PROCESS = new Map<string, Events>([
  [INBOUND_INVOICE, INVOICE_WAYS],
  [PURCHASE_ORDER, { waive: 'waive step', 'close-short': 'close short' }],
]);

/** Tries each action on the engine, which is pure, so that what is offered is what the definition would take. */
export function allowedActions({ summary, definition, snapshot }: LoadedCycle): CycleDetail['actions'] {
  const now = Date.now();
  const events = Object.entries({ ...OF_ANY_PROCESS, ...OF_PROCESS.get(summary.process) });
  return Object.fromEntries(
    events.flatMap(([action, name]) => {
      if (name === POSTPONE && !summary.next?.deadline) return [];
      const decision = decide(definition, snapshot, { name, at: now, data: { until: now } }, now);
      return decision.changed && decision.effect.status === 'applied' ? [[action, decision.snapshot.state]] : [];
    }),
  );
}

/** The steps of its own definition that would take a cycle out of its error state. */
export function waysOut({ definition, snapshot }: LoadedCycle): { event: string; to: string }[] {
  const state = definition.states.get(snapshot.state);
  if (!state?.error) return [];
  const now = Date.now();
  return [...new Set(state.transitions.map(({ event }) => event))].flatMap((event) => {
    if (!event || event === CANCEL || definition.internal.has(event) || definition.facts.has(event)) return [];
    const decision = decide(definition, snapshot, { name: event, at: now }, now);
    return decision.changed && decision.effect.entered.length > 0 ? { event, to: decision.snapshot.state } : [];
  });
}
