'use server';

import { readdir, readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { z } from 'zod';
import { withReason } from '@/server/api/actions';
import { invoiceWay, resolution, withNote } from '@/server/api/cycle-actions';
import { failedBefore } from '@/server/api/deliveries';
import { text } from '@/server/api/validation';
import { demand, type Principal } from '@/server/auth/roles';
import * as operations from '@/server/operations';
import type { Services } from '@/server/runtime/services';
import { action } from './action';

async function loadExamples(services: Services, principal: Principal): Promise<void> {
  demand(principal, 'send');
  const folder = join(services.packageRoot, 'examples');
  const paths = (await readdir(folder, { recursive: true })).filter((path) => path.endsWith('.edi')).sort();
  const files = await Promise.all(
    paths.map(async (path) => ({ bytes: await readFile(join(folder, path)), name: basename(path) })),
  );
  // Together, since their dates have passed and an order left half way would escalate at once.
  await Promise.all(files.map((file) => services.intake.receive({ ...file, actorId: principal.actorId })));
}

const id = z.uuid();
const words = text(2000);
const aboutCycle = z.object({ ...withReason.shape, cycle: id });
const aboutPlan = z.object({ ...withReason.shape, compensation: words, plan: words });
const aboutStep = z.object({ ...withReason.shape, compensation: words, step: z.int().positive() });
const aboutDocument = z.object({ ...withReason.shape, document: id });

export const loadExamplesAction = action(z.void(), loadExamples);
export const cancelCycleAction = action(aboutCycle, operations.cancelCycle);
export const waiveStepAction = action(aboutCycle, operations.waiveStep);
export const closeShortAction = action(aboutCycle, operations.closeShort);
export const postponeDeadlineAction = action(aboutCycle.extend({ until: z.date() }), operations.postponeDeadline);
export const assignCycleAction = action(z.object({ cycle: id, assignee: words.optional() }), operations.assignCycle);
export const addNoteAction = action(z.object({ ...withNote.shape, cycle: id }), operations.addNote);
export const resolveInvoiceAction = action(z.object({ ...invoiceWay.shape, cycle: id }), operations.resolveInvoice);
export const approveCompensationAction = action(aboutPlan, operations.approveCompensation);
export const refuseCompensationAction = action(aboutPlan, operations.refuseCompensation);
export const finishStepAction = action(aboutStep, operations.finishStep);
export const failStepAction = action(aboutStep, operations.failStep);
export const retryStepAction = action(aboutStep, operations.retryStep);
export const acceptDocumentAction = action(aboutDocument, operations.acceptDocument);
export const dismissDocumentAction = action(aboutDocument, operations.dismissDocument);
export const dismissHeldEventAction = action(z.object({ ...withReason.shape, hold: id }), operations.dismissHeldEvent);
export const retryDeliveryAction = action(z.object({ delivery: id }), operations.retryDelivery);
export const confirmDeliveryAction = action(z.object({ delivery: id }), operations.confirmDelivery);
export const dropDeliveryAction = action(z.object({ ...withReason.shape, delivery: id }), operations.dropDelivery);
export const retryFailedDeliveriesAction = action(failedBefore, operations.retryFailedDeliveries);
export const claimIdentifiersAction = action(z.object({ identifiers: z.array(words) }), operations.claimIdentifiers);
export const resolveEscalationAction = action(
  z.object({ ...resolution.shape, cycle: id }),
  operations.resolveEscalation,
);
