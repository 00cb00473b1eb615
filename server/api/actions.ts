import { z } from 'zod';
import type { Permission } from '../auth/roles';
import { acceptDocument, cancelCycle, dismissDocument, dismissHeldEvent, resolveEscalation } from '../operations';
import { getCycle } from '../queries/cycle';
import { getDocument } from '../queries/documents';
import { parseJson, readBytes } from './body';
import { json } from './exchange';
import { type Call, type Route, route } from './route';
import { text, validate } from './validation';

const MAX_ACTION_BYTES = 64 * 1024;
const explanation = text(2000);
export const withReason = z.strictObject({ reason: explanation });

export function action<Body>(
  description: { path: string; summary: string; permission: Permission; body: z.ZodType<Body> },
  act: (call: Call, body: Body) => Promise<unknown>,
): Route {
  return route({ ...description, method: 'POST', query: {} }, async (call) => {
    const body = validate(description.body, parseJson(await readBytes(call.request, MAX_ACTION_BYTES)));
    return json(await act(call, body));
  });
}

export const actions: Route[] = [
  action(
    { path: '/cycles/{id}/cancel', summary: 'Cancel a cycle', permission: 'request', body: withReason },
    async ({ services, principal, id }, { reason }) => {
      await cancelCycle(services, principal, { cycle: id, reason });
      return getCycle(services, id);
    },
  ),
  action(
    {
      path: '/cycles/{id}/escalations/resolve',
      summary: 'Close an open escalation',
      permission: 'resolve',
      body: z.strictObject({
        reason: text(200),
        subject: text(2000).nullish(),
        note: explanation,
        decision: z.enum(['accept', 'dispute']).optional(),
      }),
    },
    async ({ services, principal, id }, body) => {
      await resolveEscalation(services, principal, { ...body, cycle: id, subject: body.subject ?? undefined });
      return getCycle(services, id);
    },
  ),
  action(
    {
      path: '/documents/{id}/accept',
      summary: 'Apply a rejected or conflicting document all the same',
      permission: 'resolve',
      body: withReason,
    },
    async ({ services, principal, id }, { reason }) => {
      await acceptDocument(services, principal, { document: id, reason });
      return getDocument(services, id);
    },
  ),
  action(
    { path: '/documents/{id}/dismiss', summary: 'Give up on a document', permission: 'resolve', body: withReason },
    async ({ services, principal, id }, { reason }) => {
      await dismissDocument(services, principal, { document: id, reason });
      return getDocument(services, id);
    },
  ),
  action(
    { path: '/held-events/{id}/dismiss', summary: 'Give up on a held event', permission: 'resolve', body: withReason },
    async ({ services, principal, id }, { reason }) => {
      await dismissHeldEvent(services, principal, { hold: id, reason });
      return { id, status: 'dismissed' };
    },
  ),
];
