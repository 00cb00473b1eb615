import { type AuditEntry, auditWithin } from '../auth/audit';
import { Refusal } from '../auth/refusal';
import type { Principal } from '../auth/roles';
import { confirm, drop, retry, retryFailedBefore } from '../outbox/decisions';
import { getDelivery } from '../queries/deliveries';
import type { Services } from '../runtime/services';
import type { Transaction } from '../store/transaction';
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

/** Each delivery has an entry of its own, by which whoever acts on it next is told. */
export function auditRetries(
  transaction: Transaction,
  actor: Pick<Principal, 'actorId'>,
  retried: string[],
  cause: Pick<AuditEntry, 'reason' | 'bulk'> = {},
): void {
  auditWithin(
    transaction,
    actor,
    retried.map((subject) => ({ ...cause, action: RETRY_DELIVERY, kind: 'delivery', subject })),
  );
}

/** Those that fail after the person has looked are left alone. */
export const retryFailedDeliveries = operation<{ failedBefore: string }>(
  { action: 'retry failed deliveries', permission: 'resolve', subject: ({ failedBefore }) => failedBefore },
  async ({ transaction }, principal, { failedBefore }) => {
    auditRetries(transaction, principal, await retryFailedBefore(transaction, new Date(failedBefore)));
  },
);
