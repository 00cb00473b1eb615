import { Refusal } from '../auth/refusal';
import { confirm, drop, retry, retryFailedBefore } from '../outbox/decisions';
import { getDelivery } from '../queries/deliveries';
import type { Services } from '../runtime/services';
import { idOf, notFound, operation } from './operation';

async function decide(services: Services, id: string, rule: string, change: (id: string) => Promise<boolean>) {
  if (await change(idOf('delivery', id))) return;
  const delivery = await getDelivery(services, id);
  throw delivery ? new Refusal(409, `This delivery is ${delivery.status}. ${rule}`) : notFound('delivery', id);
}

const about = { permission: 'resolve', subject: ({ delivery }: { delivery: string }) => delivery } as const;

export const retryDelivery = operation<{ delivery: string }>(
  { ...about, action: 'retry delivery' },
  (services, _, { delivery }) =>
    decide(services, delivery, 'Only one whose last attempt failed can be retried.', (id) => retry(services, id)),
);

export const confirmDelivery = operation<{ delivery: string }>(
  { ...about, action: 'confirm delivery' },
  (services, { name }, { delivery }) =>
    decide(services, delivery, 'Only a parked one can be confirmed.', (id) =>
      confirm(services, id, `Confirmed by ${name}.`),
    ),
);

export const dropDelivery = operation<{ delivery: string; reason: string }>(
  { ...about, action: 'drop delivery', reason: ({ reason }) => reason },
  (services, { name }, { delivery, reason }) =>
    decide(services, delivery, 'It can no longer be dropped.', (id) =>
      drop(services, id, `Dropped by ${name}: ${reason.trim()}`),
    ),
);

/** Those that fail after the person has looked are left alone. */
export const retryFailedDeliveries = operation<{ failedBefore: string }>(
  { action: 'retry failed deliveries', permission: 'resolve', subject: ({ failedBefore }) => failedBefore },
  async (services, _, { failedBefore }) => void (await retryFailedBefore(services, new Date(failedBefore))),
);
