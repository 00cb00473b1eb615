// An open page asks for its cycle every few seconds, and folding a ledger of thousands of lines takes a good part of one.
import sql from 'sql-template-tag';
import type { Services } from '../runtime/services';
import { type LoadedCycle, loadCycles } from './cycle-summary';
import { isUuid, select } from './select';

const MANY_LINES = 500;
const MOST_KEPT = 4;
/** A party's name and a failed delivery change without an event. */
const KEPT_MS = 60_000;

const kept = new Map<string, { cycle: LoadedCycle; until: number }>();

export async function loadCycle(services: Services, id: string): Promise<LoadedCycle | undefined> {
  return isUuid(id) ? (await loadCycles(services, sql`SELECT ${id}::uuid`))[0] : undefined;
}

/** Gives a large cycle as it was last loaded, if it has had no event since. */
export async function loadWatchedCycle(services: Services, id: string): Promise<LoadedCycle | undefined> {
  const last = kept.get(id);
  if (last && last.until > Date.now()) {
    const unchanged = await select(services, sql`SELECT FROM cycle WHERE id = ${id} AND seq = ${last.cycle.seq}`);
    if (unchanged.length > 0) return last.cycle;
  }
  const cycle = await loadCycle(services, id);
  if (kept.size >= MOST_KEPT) kept.clear();
  if (cycle?.figures?.lines?.[MANY_LINES]) kept.set(id, { cycle, until: Date.now() + KEPT_MS });
  return cycle;
}

/** Works something out once for each loading of a cycle. */
export function oncePerLoad<Result extends object>(work: (cycle: LoadedCycle) => Result) {
  const results = new WeakMap<LoadedCycle, Result>();
  return (cycle: LoadedCycle): Result => {
    const result = results.get(cycle) ?? work(cycle);
    results.set(cycle, result);
    return result;
  };
}
