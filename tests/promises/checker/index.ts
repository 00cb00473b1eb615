// One checker for every test of the promises: see docs/promises.md.
import type { Services } from '../../../server/runtime/services';
import { checkActs, checkEvents, checkFiles } from './acknowledged';
import { readCycles } from './cycles';
import { checkDeadlines } from './deadlines';
import type { Diary } from './diary';
import type { Fault, Report } from './faults';
import { checkDeliveries, checkFeed, readMessages } from './messages';
import { checkProgress } from './progress';

export { Diary } from './diary';
export { type Fault, PROMISES } from './faults';

/** Where a check ended. The next can leave out all that came before, provided that the clock has moved on since. */
export interface Checkpoint {
  at: number;
  cursor?: string;
}

const MISCOUNTED = `
  select process, state, coalesce(kept, 0) as kept, coalesce(actual, 0) as actual
  from (select process, state, sum(count) as kept from state_count group by 1, 2) as counts
  full join (select process, state, count(*) as actual from cycle where not test group by 1, 2) as cycles using (process, state)
  where coalesce(kept, 0) <> coalesce(actual, 0)`;

/** Holds an installation to its promises. Traffic must have stopped, and its workers must have had their turn. */
export async function checkPromises(
  services: Services,
  diary: Diary,
  { now = Date.now(), after }: { now?: number; after?: Checkpoint } = {},
): Promise<{ faults: Fault[]; cycles: number; messages: number; checkpoint: Checkpoint }> {
  const faults: Fault[] = [];
  const report: Report = (promise, message) => void faults.push({ promise, message });
  const since = after && after.at + 1;

  const cycles = await readCycles(services, diary, { now, since }, report);
  await checkEvents(services, diary, cycles, report);
  checkActs(diary, cycles, report);
  await checkFiles(services, diary, cycles, report);
  checkDeadlines(diary, cycles, now, report);
  const feed = await readMessages(services, diary, after?.cursor);
  checkFeed(feed, cycles, since ?? 0, report);
  await checkDeliveries(services, diary, feed, cycles, report);
  for (const { process, state, kept, actual } of (await services.db.query(MISCOUNTED)).rows) {
    report('together', `${kept} of ${process} are counted as ${state}, and there are ${actual}`);
  }
  await checkProgress(services, diary, cycles, now, report);

  const checkpoint = { at: now, cursor: feed.at(-1)?.cursor ?? after?.cursor };
  return { faults, cycles: cycles.length, messages: feed.length, checkpoint };
}
