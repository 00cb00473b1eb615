import { z } from 'zod';
import { confirmDelivery, dropDelivery, retryDelivery, retryFailedDeliveries } from '../operations/deliveries';
import { DELIVERY_STATUSES, getDelivery, listDeliveries } from '../queries/deliveries';
import { isUuid } from '../queries/select';
import { action, withReason, withSeen } from './actions';
import { json } from './exchange';
import { list, paging } from './reads';
import { found, type Route, route } from './route';
import { text } from './validation';

export const deliveryFilters = {
  id: z.string().refine(isUuid, "is not a delivery's id").optional(),
  status: z.enum(DELIVERY_STATUSES).optional(),
  cycle: z.string().refine(isUuid, "is not a cycle's id").optional(),
  destination: text(300).optional(),
};

export const failedBefore = z.strictObject({
  failedBefore: z.iso.datetime({ offset: true, error: 'must be ISO 8601 with a zone' }),
});

function decision(verb: string, summary: string, decide: typeof retryDelivery): Route {
  return action(
    { path: `/deliveries/{id}/${verb}`, summary, permission: 'resolve', body: withSeen },
    async ({ services, principal, id }, body) => {
      await decide(services, principal, { ...body, delivery: id });
      return getDelivery(services, id);
    },
  );
}

export const deliveries: Route[] = [
  list('/deliveries', 'Deliveries, newest first', { ...paging, ...deliveryFilters }, listDeliveries),
  route(
    { method: 'GET', path: '/deliveries/{id}', summary: 'One delivery', permission: 'read', query: {} },
    async ({ services, id }) => json(found(await getDelivery(services, id), 'delivery', id)),
  ),
  decision('retry', 'Try a delivery again', retryDelivery),
  decision('confirm', 'Let a parked delivery go', confirmDelivery),
  action(
    { path: '/deliveries/{id}/drop', summary: 'Give up on a delivery', permission: 'resolve', body: withReason },
    async ({ services, principal, id }, body) => {
      await dropDelivery(services, principal, { ...body, delivery: id });
      return getDelivery(services, id);
    },
  ),
  action(
    {
      path: '/deliveries/retry',
      summary: 'Try all failed deliveries again',
      permission: 'resolve',
      body: failedBefore,
    },
    async ({ services, principal }, body) => {
      await retryFailedDeliveries(services, principal, body);
      return body;
    },
  ),
];
