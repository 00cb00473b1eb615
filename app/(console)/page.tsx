import { consolePage, snapshot } from '@/app/console-page';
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
  // An error state has a bar only while a cycle is in it.
  const processes = services.catalogue
    .all()
    .map(({ definition: { name, states } }) => [
      name,
      [...states.values()].flatMap((state) => (state.error ? [] : state.name)),
    ]);
  return (
    <Overview
      attention={snapshot('/stats/attention', needs)}
      states={snapshot('/stats/states', states)}
      latest={snapshot(href('/cycles', LATEST), latest)}
      processes={Object.fromEntries(processes)}
      sideKnown={services.settings.current().us.identifiers.length > 0}
    />
  );
});
