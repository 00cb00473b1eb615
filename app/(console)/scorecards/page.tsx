import { consolePage, listFilters, PAGE_SIZE, snapshot } from '@/app/console-page';
import { Scorecards } from '@/components/reports/scorecards';
import { href } from '@/components/url';
import { reportFilters } from '@/server/api/reports';
import { processesInUse } from '@/server/reports/distribution';
import { risks } from '@/server/reports/risk';
import { scorecards } from '@/server/reports/scorecards';
import { silentPartners } from '@/server/reports/silence';

const SOONEST = { limit: 3 };

const { process, partner, months } = reportFilters;
const filters = listFilters({ process, partner, months });

export default consolePage({ path: '/scorecards', filters }, async ({ services, filters }) => {
  const query = { ...filters, limit: PAGE_SIZE };
  const [cards, silent, risky, processes] = await Promise.all([
    scorecards(services, query),
    silentPartners(services),
    risks(services, SOONEST),
    processesInUse(services),
  ]);
  return (
    <Scorecards
      processes={processes}
      filters={filters}
      cards={snapshot(href('/reports/scorecards', query), cards)}
      silent={snapshot('/reports/silent', silent)}
      risks={snapshot(href('/reports/at-risk', SOONEST), risky)}
    />
  );
});
