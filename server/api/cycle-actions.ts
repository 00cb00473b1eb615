import { z } from 'zod';
import type { Permission, Principal } from '../auth/roles';
import {
  addNote,
  assignCycle,
  cancelCycle,
  closeShort,
  moveCycle,
  postponeDeadline,
  resolveEscalation,
  resolveInvoice,
  waiveStep,
} from '../operations';
import { settleInvoice } from '../operations/ctc-invoices';
import { getCycle } from '../queries/cycle';
import type { Services } from '../runtime/services';
import { action, explanation, withReason, withSeen } from './actions';
import { settlement } from './ctc-invoices';
import { instant } from './event-schema';
import type { Route } from './route';
import { text } from './validation';

/** Each answers with the cycle as it then stands. */
function onCycle<Body>(
  path: string,
  summary: string,
  permission: Permission,
  body: z.ZodType<Body>,
  act: (services: Services, principal: Principal, input: Body & { cycle: string }) => Promise<void>,
): Route {
  return action(
    { path: `/cycles/{id}/${path}`, summary, permission, body },
    async ({ services, principal, id }, input) => {
      await act(services, principal, { ...input, cycle: id });
      return getCycle(services, id);
    },
  );
}

const absent = <Schema extends z.ZodType>(schema: Schema) => schema.nullish().transform((value) => value ?? undefined);

export const resolution = withSeen.extend({
  reason: text(200),
  subject: absent(text(2000)),
  note: explanation,
  decision: z.enum(['accept', 'dispute', 'approve', 'refuse']).optional(),
});
export const newDeadline = instant.transform((until) => new Date(until));
export const postponement = withReason.extend({ until: newDeadline });
export const assignment = withSeen.extend({ assignee: text(200).nullable() });
export const move = withReason.extend({ event: text(200) });
export const withNote = z.strictObject({ note: explanation });
export const invoiceWay = withReason.extend({ way: z.enum(['retry', 'accept', 'degrade', 'reject']) });

export const cycleActions: Route[] = [
  onCycle('cancel', 'Cancel a cycle, or ask to', 'request', withReason, cancelCycle),
  onCycle('notes', 'Add a note', 'request', withNote, addNote),
  onCycle('assign', 'Assign a cycle to a user', 'resolve', assignment, assignCycle),
  onCycle('postpone', 'Move the deadline', 'resolve', postponement, postponeDeadline),
  onCycle('waive', 'Let an order go on without the step that it awaits', 'resolve', withReason, waiveStep),
  onCycle('close-short', 'Await no more shipments for an order', 'resolve', withReason, closeShort),
  onCycle('resolve', 'Take an invoice out of its error state', 'resolve', invoiceWay, resolveInvoice),
  onCycle(
    'settle',
    'Record a collection, write-off or answer on an outgoing invoice',
    'resolve',
    settlement,
    settleInvoice,
  ),
  onCycle('move', 'Take a cycle out of an error state by an event of its definition', 'resolve', move, moveCycle),
  onCycle('escalations/resolve', 'Close an open escalation', 'resolve', resolution, resolveEscalation),
];
