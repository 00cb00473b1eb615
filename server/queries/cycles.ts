import sql, { type Sql } from 'sql-template-tag';
import type { z } from 'zod';
import type { Services } from '../runtime/services';
import type { CycleFilter } from './cycle-filter';
import { cursorOf, type cycleSort, placesIn } from './cycle-order';
import { AMID_RUN, IN_RUN, inEachCurrency, tableOf } from './cycle-runs';
import { type Selection, selectionOf, unplanned } from './cycle-selection';
import { summariesOf } from './cycle-summary';
import { DEFAULT_LIMIT, type Paging, pageOf } from './paging';
import { allOf, select } from './select';
import type { CycleSummary, Page, Tally } from './views';

type Listing = Paging & { sort?: z.output<typeof cycleSort> };

async function pageIn(services: Services, selection: Selection, { sort, after, limit = DEFAULT_LIMIT }: Listing) {
  const places = await placesIn(services, selection, { sort, cursor: after, count: limit + 1 });
  const { items, next } = pageOf(places, limit, cursorOf);
  return { items: await summariesOf(services, items), next };
}

const MOST_COUNTED = 10_000;

async function tallyOf(services: Services, selection: Selection): Promise<Tally> {
  const { source, runs, ages, amounts, currency, escalated, others, unmet, narrow, byRun } = selection;
  const matching = (inCurrency: Sql | false) =>
    sql`SELECT FROM cycle WHERE ${allOf(IN_RUN, AMID_RUN, inCurrency, ages, amounts, escalated, unplanned(others))} OFFSET 0`;
  const found =
    byRun && !narrow
      ? sql`${tableOf(runs)}, LATERAL (${amounts ? inEachCurrency(matching, currency) : matching(false)}) found`
      : sql`${source} WHERE ${unplanned(unmet)}`;
  const [{ count = 0 } = {}] = await select<{ count: number }>(
    services,
    sql`SELECT count(*)::int FROM (SELECT FROM ${found} LIMIT ${MOST_COUNTED + 1}) found`,
  );
  return { count: Math.min(count, MOST_COUNTED), more: count > MOST_COUNTED };
}

export async function listCycles(services: Services, query: CycleFilter & Listing = {}): Promise<Page<CycleSummary>> {
  return pageIn(services, await selectionOf(services, query), query);
}

export async function countCycles(services: Services, filter: CycleFilter): Promise<Tally> {
  return tallyOf(services, await selectionOf(services, filter));
}

export async function listAndCountCycles(
  services: Services,
  query: CycleFilter & Listing,
): Promise<[Page<CycleSummary>, Tally]> {
  const selection = await selectionOf(services, query);
  return Promise.all([pageIn(services, selection, query), tallyOf(services, selection)]);
}
