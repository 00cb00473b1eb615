import { consolePage, listFilters, PAGE_SIZE } from '@/app/console-page';
import { API } from '@/components/live/api';
import { ListTools } from '@/components/live/list-tools';
import { ImportPartners } from '@/components/parties/import-partners';
import { PartyTable } from '@/components/parties/party-table';
import { partyWords } from '@/components/parties/words';
import { FindForm } from '@/components/reference/find-form';
import { DownloadInParts } from '@/components/ui/download-in-parts';
import { PageHeading } from '@/components/ui/layout';
import { Link } from '@/components/ui/link';
import { NoMatch } from '@/components/ui/no-match';
import { Callout } from '@/components/ui/notice';
import { Pager } from '@/components/ui/pager';
import { NothingYet } from '@/components/upload/nothing-yet';
import { href } from '@/components/url';
import { partyFilters } from '@/server/api/reads';
import { may } from '@/server/auth/roles';
import { listParties } from '@/server/queries/parties';

const filters = listFilters(partyFilters);

export default consolePage({ path: '/parties', filters }, async ({ services, principal, language, filters }) => {
  const t = partyWords(language);
  const { items, next } = await listParties(services, { ...filters, limit: PAGE_SIZE });
  const empty = filters.q ? (
    <NoMatch title={t('noMatch')} path="/parties" />
  ) : (
    <NothingYet title={t('none')}>{t('noneWhy')}</NothingYet>
  );
  return (
    <>
      <PageHeading title={t('partners')}>
        <FindForm path="/parties" label={t('find')} q={filters.q} />
        <DownloadInParts href={`${API}/partners/export`} className="button">
          {t('export')}
        </DownloadInParts>
        {may(principal, 'resolve') && (
          <>
            <ImportPartners />
            <Link href="/parties/profile" className="button button-primary">
              {t('new')}
            </Link>
          </>
        )}
      </PageHeading>
      {services.settings.current().us.identifiers.length === 0 && (
        <Callout tone="running">{t('unclaimed', { who: principal.role })}</Callout>
      )}
      {items.length > 0 && <ListTools path={href('/parties', filters)} filters={filters} />}
      <div className="card">{items.length > 0 ? <PartyTable parties={items} /> : empty}</div>
      <Pager filters={filters} shown={items.length} next={next} />
    </>
  );
});
