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

const MAX_ACTION_BYTES = 64 * 1024;
export const explanation = text(2000);
export const withReason = z.strictObject({ reason: explanation });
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
    const body = validate(description.body, parseJson(await readBytes(call.request, MAX_ACTION_BYTES)));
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
    async ({ services, principal, id }, { reason }) => {
      await dismissFile(services, principal, { file: id, reason });
      return getInterchange(services, id);
    },
  ),
];
