import { consolePage, listFilters, PAGE_SIZE, snapshot } from '@/app/console-page';
import { RiskList } from '@/components/reports/lists';
import { reportWords } from '@/components/reports/words';
import { PageHeading } from '@/components/ui/layout';
import { href } from '@/components/url';
import { risks } from '@/server/reports/risk';

const filters = listFilters({});

export default consolePage({ path: '/reports/at-risk', filters }, async ({ services, language, filters }) => {
  const t = reportWords(language);
  const query = { ...filters, limit: PAGE_SIZE };
  return (
    <>
      <PageHeading title={t('atRisk')} subtitle={t('riskRule')} />
      <RiskList snapshot={snapshot(href('/reports/at-risk', query), await risks(services, query))} filters={filters} />
    </>
  );
});
