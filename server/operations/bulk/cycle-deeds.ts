// What each bulk action does to cycles: events, all through one round of the store.
import { ASSIGN, type CompensationOrder, POSTPONE, RESOLVE, RETRY_STEP } from '../../engine/reserved';
import type { Snapshot } from '../../engine/types';
import { retryDeliveriesOf } from '../../outbox/decisions';
import { decisionsOn, OF_COMPENSATION, openLadders } from '../../queries/queue/cycles';
import type { BulkAction, BulkResult } from '../../queries/queue/views';
import { RETRY } from '../../store/work';
import { RESOLVE_ESCALATION } from '../cycles';
import { auditRetries } from '../deliveries';
import { eventBy } from '../send';
import type { Deed, PendingItem, RunningBulk } from './types';

interface Standing {
  process: string;
  snapshot: Snapshot;
  deadline: Date | null;
  item: PendingItem;
}

type Plan = { name: string; data: unknown }[] | NonNullable<BulkResult['cause']>;

const CYCLES = {
  name: 'cycles of a bulk action',
  text: 'select id, process, deadline, snapshot from cycle where id = any($1::uuid[])',
};
const STATES = { name: 'states after a bulk action', text: 'select id, state from cycle where id = any($1::uuid[])' };

const sending = (action: string, plan: (cycle: Standing, bulk: RunningBulk) => Plan): Deed => ({
  action,
  async perform({ transaction, store }, bulk, items) {
    const byId = new Map(items.map((item) => [item.id, item]));
    type Row = Pick<Standing, 'process' | 'deadline'> & { id: string; snapshot: string };
    const results = new Map<string, BulkResult>();
    const planned = (await transaction.rows<Row>(CYCLES, [[...byId.keys()]])).flatMap(({ id, snapshot, ...row }) => {
      const item = byId.get(id);
      const events = item ? plan({ ...row, item, snapshot: JSON.parse(snapshot) }, bulk) : [];
      if (typeof events !== 'string') return events.map((event) => ({ id, ...event }));
      results.set(id, { cause: events });
      return [];
    });
    const outcomes = await store.applyWithin(
      transaction,
      planned.map(({ id, name, data }) => eventBy(bulk, id, name, data)),
    );
    const applied = new Set<string>();
    for (const [index, { id }] of planned.entries()) {
      if (outcomes[index]?.status === 'applied') applied.add(id);
      else results.set(id, { cause: 'refused', message: outcomes[index]?.reason ?? undefined });
    }
    // Read again, since what follows from a retry may have failed anew in the same commit.
    for (const { id, state } of await transaction.rows<{ id: string; state: string }>(STATES, [[...applied]]))
      results.set(id, { state, failedAgain: (action === RETRY && byId.get(id)?.reasons.includes(state)) || undefined });
    return results;
  },
});

const retrying = sending(RETRY, ({ snapshot: { compensations = [] } }, { reason }) => {
  const index = compensations.findIndex(({ status }) => status === 'failed');
  const step = compensations[index]?.steps.findIndex(({ status }) => status === 'failed');
  if (step === undefined) return [{ name: RETRY, data: { reason } }];
  return [{ name: RETRY_STEP, data: { compensation: index + 1, step: step + 1, reason } satisfies CompensationOrder }];
});

export const CYCLE_DEEDS: Record<BulkAction, Deed> = {
  retry: {
    action: RETRY,
    async perform(services, bulk, items) {
      const results = await retrying.perform(services, bulk, items);
      const unrouted = items.flatMap(({ id, reasons }) =>
        reasons.includes('RoutingFailed') && results.get(id)?.state ? id : [],
      );
      if (unrouted.length > 0) {
        const retried = await retryDeliveriesOf(services.transaction, unrouted);
        auditRetries(services.transaction, bulk, retried, { reason: bulk.reason, bulk: bulk.id });
      }
      return results;
    },
  },
  // Only for the reasons that it had when it was selected.
  resolve: sending(RESOLVE_ESCALATION, ({ process, snapshot, item }, { reason: note }) =>
    openLadders(snapshot.escalations)
      .filter(({ reason }) => item.reasons.includes(reason) && !OF_COMPENSATION.includes(reason))
      .filter(({ reason }) => decisionsOn(process, reason).length === 0)
      .map(({ reason, subject }) => ({ name: RESOLVE, data: { reason, subject, note } })),
  ),
  postpone: sending(POSTPONE, ({ deadline }, { until, reason }) => {
    if (!until || !deadline) return 'not-applicable';
    return deadline >= until ? 'later-already' : [{ name: POSTPONE, data: { until: until.getTime(), reason } }];
  }),
  assign: sending(ASSIGN, (_, { assignee }) => [{ name: ASSIGN, data: { assignee: assignee ?? undefined } }]),
};
