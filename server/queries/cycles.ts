import sql from 'sql-template-tag';
import type { z } from 'zod';
import type { Services } from '../runtime/services';
import { type CycleFilter, IN_RUN, selectionOf } from './cycle-filter';
import { cursorOf, type cycleSort, type Place, queriesFor } from './cycle-order';
import { summariesOf } from './cycle-summary';
import { DEFAULT_LIMIT, type Paging, pageOf } from './paging';
import { select } from './select';
import type { CycleSummary, Page } from './views';

export async function listCycles(
  services: Services,
  { sort, after, limit = DEFAULT_LIMIT, ...filter }: CycleFilter & Paging & { sort?: z.output<typeof cycleSort> } = {},
): Promise<Page<CycleSummary>> {
  const places: Place[] = [];
  for (const query of queriesFor(await selectionOf(services, filter), sort, after, limit + 1)) {
    if (places.length <= limit) places.push(...(await select<Place>(services, query)));
  }
  const { items, next } = pageOf(places, limit, cursorOf);
  return { items: await summariesOf(services, items), next };
}

const MOST_COUNTED = 10_000;

export interface Tally {
  count: number;
  /** There are more, and counting them would be slow. */
  more: boolean;
}

export async function countCycles(services: Services, filter: CycleFilter): Promise<Tally> {
  const { source, runs, withinRun, where, narrow, byState } = await selectionOf(services, filter);
  const found =
    byState && !narrow
      ? sql`${runs}, LATERAL (SELECT FROM cycle WHERE ${IN_RUN} AND ${withinRun} ORDER BY definition_id, since OFFSET 0) found`
      : sql`${source} WHERE ${where}`;
  const [{ count = 0 } = {}] = await select<{ count: number }>(
    services,
    sql`SELECT count(*)::int FROM (SELECT FROM ${found} LIMIT ${MOST_COUNTED + 1}) found`,
  );
  return { count: Math.min(count, MOST_COUNTED), more: count > MOST_COUNTED };
}
