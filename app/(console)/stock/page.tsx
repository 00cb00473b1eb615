import { z } from 'zod';
import { consolePage, PAGE_SIZE, snapshot, statesByProcess } from '@/app/console-page';
import { FindForm } from '@/components/reference/find-form';
import { StockList } from '@/components/stock/stock-list';
import { stockWords } from '@/components/stock/words';
import { FilterSelect } from '@/components/ui/filter-select';
import { PageHeading } from '@/components/ui/layout';
import { Link } from '@/components/ui/link';
import { href } from '@/components/url';
import { stockFilters } from '@/server/api/stock';
import { VMI } from '@/server/processes/vmi';
import { listStock } from '@/server/queries/stock';

const PATH = '/stock';

export default consolePage({ path: PATH, filters: z.object(stockFilters) }, async ({ services, language, filters }) => {
  const t = stockWords(language);
  const query = { ...filters, limit: PAGE_SIZE };
  const states = Object.fromEntries((statesByProcess(services)[VMI] ?? []).map((state) => [state, state]));
  return (
    <>
      <PageHeading title={t('title')} subtitle={t('subtitle')}>
        <FindForm path={PATH} label={t('find')} q={filters.q} kept={{ state: filters.state }} />
        <FilterSelect name="state" label={t('state')} options={states} filters={filters} />
        <Link href="/stock/thresholds" className="button">
          {t('thresholds')}
        </Link>
      </PageHeading>
      <StockList snapshot={snapshot(href(PATH, query), await listStock(services, query))} filters={filters} />
    </>
  );
});
