import { z } from 'zod';
import { consolePage, PAGE_SIZE, snapshot } from '@/app/console-page';
import { HeldEventList } from '@/components/held-events/held-event-list';
import { PageHeading } from '@/components/ui/layout';
import { Link } from '@/components/ui/link';
import { href } from '@/components/url';
import { text } from '@/server/api/validation';
import { listHeldEvents } from '@/server/queries/held-events';

const filters = z.object({ after: text(200).optional() });

export default consolePage({ path: '/held-events', filters }, async ({ services, filters }) => {
  const query = { ...filters, limit: PAGE_SIZE };
  return (
    <>
      <PageHeading title="Held events" subtitle="Events sent through the API that wait for the cycle they cite.">
        <Link href="/inbox" className="button">
          Attach them in the inbox
        </Link>
      </PageHeading>
      <HeldEventList
        snapshot={snapshot(href('/held-events', query), await listHeldEvents(services, query))}
        filters={filters}
      />
    </>
  );
});
