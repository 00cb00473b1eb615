import { consolePage, snapshot, statesByProcess } from '@/app/console-page';
import { Overview } from '@/components/overview/overview';
import { href } from '@/components/url';
import { attention } from '@/server/queries/attention';
import { listCycles } from '@/server/queries/cycles';
import { stateCounts } from '@/server/queries/stats';

const LATEST = { limit: 10 };

export default consolePage({ path: '/' }, async ({ services }) => {
  const [needs, states, latest] = await Promise.all([
    attention(services),
    stateCounts(services),
    listCycles(services, LATEST),
  ]);
  return (
    <Overview
      attention={snapshot('/stats/attention', needs)}
      states={snapshot('/stats/states', states)}
      latest={snapshot(href('/cycles', LATEST), latest)}
      processes={statesByProcess(services)}
      sideKnown={services.settings.current().us.identifiers.length > 0}
    />
  );
});
