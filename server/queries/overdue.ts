import sql from 'sql-template-tag';
import { nextStep } from '../engine/decide';
import type { Services } from '../runtime/services';
import { loadCycles } from './cycle-summary';
import { select } from './select';
import type { CycleSummary } from './views';

const MOST_NAMED = 10;

export interface Overdue {
  count: number;
  /** Most first. */
  steps: { process: string; step: string; count: number }[];
  /** Those whose deadline passed longest ago. */
  oldest: CycleSummary[];
}

/** The cycles past their deadline, whether or not a worker has fired it. */
export async function overdue(services: Services, now: number): Promise<Overdue> {
  const isLate = sql`deadline < ${new Date(now)} AND NOT test`;
  const [groups, oldest] = await Promise.all([
    select<{ definitionId: number; process: string; state: string; count: number }>(
      services,
      sql`SELECT definition_id AS "definitionId", process, state, count(*)::int FROM cycle WHERE ${isLate}
          GROUP BY 1, 2, 3 ORDER BY 2, 3`,
    ),
    loadCycles(services, sql`SELECT id FROM cycle WHERE ${isLate} ORDER BY deadline, id LIMIT ${MOST_NAMED}`),
  ]);
  const steps = new Map<string, Overdue['steps'][number]>();
  for (const { definitionId, process, state, count } of groups) {
    const step = nextStep((await services.catalogue.byId(definitionId)).definition, state) ?? 'timeout';
    const name = `${process} ${step}`;
    steps.set(name, { process, step, count: count + (steps.get(name)?.count ?? 0) });
  }
  const order = ({ next, id }: CycleSummary) => `${next?.deadline} ${id}`;
  return {
    count: groups.reduce((sum, { count }) => sum + count, 0),
    steps: [...steps.values()].sort((a, b) => b.count - a.count),
    oldest: oldest.map(({ summary }) => summary).sort((a, b) => order(a).localeCompare(order(b))),
  };
}
