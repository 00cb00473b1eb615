import { consolePage, snapshot } from '@/app/console-page';
import { Overview } from '@/components/overview/overview';
import { href } from '@/components/url';
import { listCycles } from '@/server/queries/cycles';
import { queueCounts } from '@/server/queries/queue/counts';
import { deadlines } from '@/server/reports/deadlines';
import { distribution } from '@/server/reports/distribution';
import { risks } from '@/server/reports/risk';
import { silentPartners } from '@/server/reports/silence';

const LATEST = { limit: 6 };
const SOONEST = { limit: 2 };

export default consolePage({ path: '/' }, async ({ services, principal }) => {
  const [needs, due, risky, silent, states, latest] = await Promise.all([
    queueCounts(services, principal),
    deadlines(services),
    risks(services, SOONEST),
    silentPartners(services),
    distribution(services),
    listCycles(services, LATEST),
  ]);
  return (
    <Overview
      attention={snapshot('/stats/queue', needs)}
      deadlines={snapshot('/reports/deadlines', due)}
      risks={snapshot(href('/reports/at-risk', SOONEST), risky)}
      silent={snapshot('/reports/silent', silent)}
      states={snapshot('/reports/states', states)}
      latest={snapshot(href('/cycles', LATEST), latest)}
      sideKnown={services.settings.current().us.identifiers.length > 0}
    />
  );
});
