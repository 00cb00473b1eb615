'use server';

import { readdir, readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { z } from 'zod';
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
  for (const path of paths) {
    const bytes = await readFile(join(folder, path));
    await services.intake.receive({ bytes, actorId: principal.actorId, name: basename(path) });
  }
}

const id = z.uuid();
const words = text(2000);
const aboutDocument = z.object({ document: id, reason: words });

export const loadExamplesAction = action(z.void(), loadExamples);
export const cancelCycleAction = action(z.object({ cycle: id, reason: words }), operations.cancelCycle);
export const acceptDocumentAction = action(aboutDocument, operations.acceptDocument);
export const dismissDocumentAction = action(aboutDocument, operations.dismissDocument);
export const dismissHeldEventAction = action(z.object({ hold: id, reason: words }), operations.dismissHeldEvent);
export const retryDeliveryAction = action(z.object({ delivery: id }), operations.retryDelivery);
export const confirmDeliveryAction = action(z.object({ delivery: id }), operations.confirmDelivery);
export const dropDeliveryAction = action(z.object({ delivery: id, reason: words }), operations.dropDelivery);
export const retryFailedDeliveriesAction = action(failedBefore, operations.retryFailedDeliveries);
export const claimIdentifiersAction = action(z.object({ identifiers: z.array(words) }), operations.claimIdentifiers);
export const resolveEscalationAction = action(
  z.object({
    cycle: id,
    reason: words,
    subject: words.optional(),
    note: words,
    decision: z.enum(['accept', 'dispute']).optional(),
  }),
  operations.resolveEscalation,
);
