import { z } from 'zod';
import { consolePage, PAGE_SIZE } from '@/app/console-page';
import { API } from '@/components/live/api';
import { ImportPartners } from '@/components/parties/import-partners';
import { PartyTable } from '@/components/parties/party-table';
import { FindForm } from '@/components/reference/find-form';
import { PageHeading } from '@/components/ui/layout';
import { Link } from '@/components/ui/link';
import { NoMatch } from '@/components/ui/no-match';
import { Callout } from '@/components/ui/notice';
import { Pager } from '@/components/ui/pager';
import { NothingYet } from '@/components/upload/nothing-yet';
import { text } from '@/server/api/validation';
import { may } from '@/server/auth/roles';
import { listParties } from '@/server/queries/parties';
import { LONGEST_SEARCH } from '@/server/queries/search';

const filters = z.object({ q: text(LONGEST_SEARCH), after: text(200) }).partial();

export default consolePage({ path: '/parties', filters }, async ({ services, principal, filters }) => {
  const { items, next } = await listParties(services, { ...filters, limit: PAGE_SIZE });
  const empty = filters.q ? (
    <NoMatch title="No party matches" path="/parties" />
  ) : (
    <NothingYet title="No parties yet">A party is listed once an order names it, or once it has a profile.</NothingYet>
  );
  return (
    <>
      <PageHeading title="Partners">
        <FindForm path="/parties" label="Name or identifier" q={filters.q} />
        <Link href="/reference" className="button">
          Reference data
        </Link>
        <a href={`${API}/partners/export`} download className="button">
          Export
        </a>
        {may(principal, 'resolve') && (
          <>
            <ImportPartners />
            <Link href="/parties/profile" className="button button-primary">
              New partner
            </Link>
          </>
        )}
      </PageHeading>
      {services.settings.current().us.identifiers.length === 0 && (
        <Callout tone="running">
          Orders are tracked as if you were the buyer, until{' '}
          {may(principal, 'administer') ? 'you mark' : 'an admin marks'} the parties that are your own company.
        </Callout>
      )}
      <div className="card">{items.length > 0 ? <PartyTable parties={items} /> : empty}</div>
      <Pager filters={filters} shown={items.length} next={next} />
    </>
  );
});
