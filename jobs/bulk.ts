import { advanceBulks, forgetSelections } from '../server/operations/bulk/run';
import type { Services } from '../server/runtime/services';
import { type Report, repeat } from './repeat';

const LOOK_EVERY_MS = 300;
const RETRY_AFTER_MS = 2000;
const TIDY_EVERY_MS = 3_600_000;

/** Carries out bulk actions until `signal` aborts. All that they need is in the database, so a restart goes on. */
export function runBulkActions(services: Services, report: Report, signal: AbortSignal): Promise<unknown> {
  async function drain(): Promise<void> {
    while (!signal.aborted && (await advanceBulks(services)));
  }
  return Promise.all([
    repeat(drain, LOOK_EVERY_MS, report, signal, RETRY_AFTER_MS),
    repeat(() => forgetSelections(services), TIDY_EVERY_MS, report, signal),
  ]);
}
