import { followMerges, project } from '../server/reports/projector';
import type { Services } from '../server/runtime/services';
import { type Report, repeat } from './repeat';

const PROJECT_EVERY_MS = 1000;
const MERGES_EVERY_MS = 2000;

/** Keeps the reports up to date until it is closed. */
export function startReporting(services: Services, report: Report): { close(): Promise<void> } {
  const stopper = new AbortController();
  const { signal } = stopper;
  const loops = [
    repeat(() => project(services, { givingWay: true, signal }), PROJECT_EVERY_MS, report, signal),
    repeat(() => followMerges(services), MERGES_EVERY_MS, report, signal),
  ];
  return {
    async close() {
      stopper.abort();
      await Promise.all(loops);
    },
  };
}
