import { z } from 'zod';
import type { Permission } from '../auth/roles';
import {
  acceptDocument,
  attachDocument,
  attachHeldEvent,
  dismissDocument,
  dismissFile,
  dismissHeldEvent,
} from '../operations';
import { getDocument } from '../queries/documents';
import { getInterchange } from '../queries/interchanges';
import { parseJson, readBytes } from './body';
import { json } from './exchange';
import { type Call, type Route, route } from './route';
import { text, validate } from './validation';

const MAX_ACTION_BYTES = 256 * 1024;
export const explanation = text(2000);
/** The `version` that was read. With it, an action is refused if someone else has acted since. */
export const withSeen = z.strictObject({
  seen: z
    .int()
    .min(0)
    .max(2 ** 31 - 1)
    .optional(),
});
export const withReason = withSeen.extend({ reason: explanation });
export const attachment = withReason.extend({
  cycle: z.uuid("is not a cycle's id"),
  cites: z.string().optional(),
  remember: z.boolean().optional(),
});

export function action<Body>(
  description: { path: string; summary: string; permission: Permission; body: z.ZodType<Body> },
  act: (call: Call, body: Body) => Promise<unknown>,
): Route {
  return route({ ...description, method: 'POST', query: {} }, async (call) => {
    const bytes = await readBytes(call.request, MAX_ACTION_BYTES);
    const body = validate(description.body, bytes.length > 0 ? parseJson(bytes) : {});
    return json(await act(call, body));
  });
}

export const actions: Route[] = [
  action(
    {
      path: '/documents/{id}/accept',
      summary: 'Apply a rejected or conflicting document all the same',
      permission: 'resolve',
      body: withReason,
    },
    async ({ services, principal, id }, body) => {
      await acceptDocument(services, principal, { ...body, document: id });
      return getDocument(services, id);
    },
  ),
  action(
    { path: '/documents/{id}/dismiss', summary: 'Give up on a document', permission: 'resolve', body: withReason },
    async ({ services, principal, id }, body) => {
      await dismissDocument(services, principal, { ...body, document: id });
      return getDocument(services, id);
    },
  ),
  action(
    { path: '/held-events/{id}/dismiss', summary: 'Give up on a held event', permission: 'resolve', body: withReason },
    async ({ services, principal, id }, body) => {
      await dismissHeldEvent(services, principal, { ...body, hold: id });
      return { id, status: 'dismissed' };
    },
  ),
  action(
    {
      path: '/documents/{id}/attach',
      summary: 'Say which cycle a held document belongs to',
      permission: 'resolve',
      body: attachment,
    },
    async ({ services, principal, id }, body) => {
      await attachDocument(services, principal, { ...body, id });
      return getDocument(services, id);
    },
  ),
  action(
    {
      path: '/held-events/{id}/attach',
      summary: 'Say which cycle a held event belongs to',
      permission: 'resolve',
      body: attachment,
    },
    async ({ services, principal, id }, body) => {
      await attachHeldEvent(services, principal, { ...body, id });
      return { id, status: 'attached', cycle: body.cycle };
    },
  ),
  action(
    {
      path: '/interchanges/{id}/dismiss',
      summary: 'Give up on an unreadable file',
      permission: 'resolve',
      body: withReason,
    },
    async ({ services, principal, id }, body) => {
      await dismissFile(services, principal, { ...body, file: id });
      return getInterchange(services, id);
    },
  ),
];
