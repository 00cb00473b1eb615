import { auditWithin } from '../auth/audit';
import { Refusal } from '../auth/refusal';
import { confirm, drop, retry, retryFailedBefore } from '../outbox/decisions';
import { getDelivery } from '../queries/deliveries';
import type { Services } from '../runtime/services';
import { idOf, notFound, operation } from './operation';

export const RETRY_DELIVERY = 'retry delivery';
export const DROP_DELIVERY = 'drop delivery';

export const droppedBy = (name: string, reason: string): string => `Dropped by ${name}: ${reason.trim()}`;

async function decide(services: Services, id: string, rule: string, change: (id: string) => Promise<string[]>) {
  if ((await change(idOf('delivery', id))).length > 0) return;
  const delivery = await getDelivery(services, id);
  throw delivery ? new Refusal(409, `This delivery is ${delivery.status}. ${rule}`) : notFound('delivery', id);
}

const about = {
  permission: 'resolve',
  kind: 'delivery',
  subject: ({ delivery }: { delivery: string }) => delivery,
} as const;

export const retryDelivery = operation<{ delivery: string }>(
  { ...about, action: RETRY_DELIVERY },
  (services, _, { delivery }) =>
    decide(services, delivery, 'Only one whose last attempt failed can be retried.', (id) =>
      retry(services.transaction, [id]),
    ),
);

export const confirmDelivery = operation<{ delivery: string }>(
  { ...about, action: 'confirm delivery' },
  (services, { name }, { delivery }) =>
    decide(services, delivery, 'Only a parked one can be confirmed.', (id) =>
      confirm(services.transaction, id, `Confirmed by ${name}.`),
    ),
);

export const dropDelivery = operation<{ delivery: string; reason: string }>(
  { ...about, action: DROP_DELIVERY, reason: ({ reason }) => reason },
  (services, { name }, { delivery, reason }) =>
    decide(services, delivery, 'It can no longer be dropped.', (id) =>
      drop(services.transaction, [id], droppedBy(name, reason)),
    ),
);

/** Those that fail after the person has looked are left alone. */
export const retryFailedDeliveries = operation<{ failedBefore: string }>(
  { action: 'retry failed deliveries', permission: 'resolve', subject: ({ failedBefore }) => failedBefore },
  async ({ transaction }, principal, { failedBefore }) => {
    const retried = await retryFailedBefore(transaction, new Date(failedBefore));
    auditWithin(
      transaction,
      principal,
      retried.map((subject) => ({ action: RETRY_DELIVERY, kind: 'delivery', subject })),
    );
  },
);
