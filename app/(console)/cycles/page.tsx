import { consolePage, listFilters, PAGE_SIZE, snapshot, statesByProcess } from '@/app/console-page';
import { CycleFilters } from '@/components/cycles/cycle-filters';
import { CycleList } from '@/components/cycles/cycle-list';
import { PageHeading } from '@/components/ui/layout';
import { href } from '@/components/url';
import { cycleFilter } from '@/server/queries/cycle-filter';
import { cycleSort } from '@/server/queries/cycle-order';
import { listAndCountCycles } from '@/server/queries/cycles';
import { partnerNames } from '@/server/queries/parties';

const filters = listFilters({ ...cycleFilter.shape, sort: cycleSort.optional() });

export default consolePage({ path: '/cycles', filters }, async ({ services, filters }) => {
  const { sort: _sort, after: _after, ...filter } = filters;
  const query = { ...filters, limit: PAGE_SIZE };
  const [[page, tally], partners] = await Promise.all([listAndCountCycles(services, query), partnerNames(services)]);
  return (
    <>
      <PageHeading title="Cycles" />
      <CycleFilters filters={filters} processes={statesByProcess(services)} partners={partners} />
      <CycleList
        snapshot={snapshot(href('/cycles', query), page)}
        tally={snapshot(href('/stats/cycles', filter), tally)}
        filters={filters}
      />
    </>
  );
});
