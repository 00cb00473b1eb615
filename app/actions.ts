'use server';

import { readdir, readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { z } from 'zod';
import { withReason } from '@/server/api/actions';
import { withPlan } from '@/server/api/compensations';
import { assignment, invoiceWay, move, postponement, resolution, withNote } from '@/server/api/cycle-actions';
import { failedBefore } from '@/server/api/deliveries';
import { text } from '@/server/api/validation';
import { demand, type Principal } from '@/server/auth/roles';
import * as operations from '@/server/operations';
import type { Services } from '@/server/runtime/services';
import { action, SEEN, UNTOUCHED } from './action';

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
const onCycle = { cycle: id, ...SEEN };
const aboutCycle = withReason.extend(onCycle);
const aboutPlan = withPlan.extend({ compensation: words, ...SEEN });
const aboutStep = withReason.extend({ compensation: words, step: z.int().positive(), ...SEEN });
const aboutDocument = withReason.extend({ document: id, ...SEEN });
const aboutDelivery = z.strictObject({ delivery: id, ...SEEN });

export const loadExamplesAction = action(z.void(), loadExamples);
export const cancelCycleAction = action(aboutCycle, operations.cancelCycle);
export const waiveStepAction = action(aboutCycle, operations.waiveStep);
export const closeShortAction = action(aboutCycle, operations.closeShort);
export const moveCycleAction = action(move.extend(onCycle), operations.moveCycle);
export const postponeDeadlineAction = action(postponement.extend(onCycle), operations.postponeDeadline);
export const assignCycleAction = action(assignment.extend(onCycle), operations.assignCycle);
export const addNoteAction = action(withNote.extend({ cycle: id }), operations.addNote);
export const resolveInvoiceAction = action(invoiceWay.extend(onCycle), operations.resolveInvoice);
export const resolveEscalationAction = action(resolution.extend(onCycle), operations.resolveEscalation);
export const approveCompensationAction = action(aboutPlan, operations.approveCompensation);
export const refuseCompensationAction = action(aboutPlan, operations.refuseCompensation);
export const finishStepAction = action(aboutStep, operations.finishStep);
export const failStepAction = action(aboutStep, operations.failStep);
export const retryStepAction = action(aboutStep, operations.retryStep);
export const acceptDocumentAction = action(aboutDocument, operations.acceptDocument);
export const dismissDocumentAction = action(aboutDocument, operations.dismissDocument);
export const dismissHeldEventAction = action(
  withReason.extend({ hold: id, ...UNTOUCHED }),
  operations.dismissHeldEvent,
);
export const retryDeliveryAction = action(aboutDelivery, operations.retryDelivery);
export const confirmDeliveryAction = action(aboutDelivery, operations.confirmDelivery);
export const dropDeliveryAction = action(withReason.extend(aboutDelivery.shape), operations.dropDelivery);
export const retryFailedDeliveriesAction = action(failedBefore, operations.retryFailedDeliveries);
export const claimIdentifiersAction = action(z.object({ identifiers: z.array(words) }), operations.claimIdentifiers);
