import { z } from 'zod';
import { consolePage, PAGE_SIZE } from '@/app/console-page';
import { FindForm } from '@/components/reference/find-form';
import { ImportThresholds, SaveThresholds, ThresholdTable } from '@/components/stock/thresholds-view';
import { PageHeading } from '@/components/ui/layout';
import { NoMatch } from '@/components/ui/no-match';
import { Placeholder } from '@/components/ui/notice';
import { Pager } from '@/components/ui/pager';
import { referenceFilters } from '@/server/api/reference';
import { text } from '@/server/api/validation';
import { may } from '@/server/auth/roles';
import { listReference } from '@/server/queries/reference';
import { defineWords } from '@/server/words';

const words = defineWords({
  title: ['Stock thresholds', 'Seuils de stock'],
  subtitle: [
    'They come before those of the reports, and those from observed demand.',
    'Ils priment sur ceux des rapports et sur ceux tirés de la demande observée.',
  ],
  find: ['Item or location', 'Article ou emplacement'],
  noMatch: ['No row matches', 'Aucune ligne ne correspond'],
  nothingYet: ['No thresholds yet', 'Aucun seuil pour l’instant'],
  meanwhile: [
    'Import a CSV file, or add an item. Until then, positions follow their reports and their observed demand.',
    'Importez un fichier CSV ou ajoutez un article. D’ici là, les positions suivent leurs rapports et leur demande observée.',
  ],
});

const PATH = '/stock/thresholds';
/** With `location`, `q` is an item for which a row may be added. */
const filters = z.object({ ...referenceFilters, location: text(200).optional() });

export default consolePage({ path: PATH, filters }, async ({ services, principal, language, filters }) => {
  const t = words(language);
  const { q, after, location } = filters;
  const { items, next } = await listReference(services, 'thresholds', { q, after, limit: PAGE_SIZE });
  const empty =
    q && !location ? (
      <NoMatch title={t('noMatch')} path={PATH} />
    ) : (
      <Placeholder icon="upload" title={t('nothingYet')}>
        {t('meanwhile')}
      </Placeholder>
    );
  const row = items.find((each) => each.item === q && each.location === location && !each.partner);
  return (
    <>
      <PageHeading title={t('title')} subtitle={t('subtitle')}>
        <FindForm path={PATH} label={t('find')} q={q} />
        {may(principal, 'resolve') && (
          <>
            <SaveThresholds row={location && !row ? { item: q, location } : {}} />
            <ImportThresholds />
          </>
        )}
      </PageHeading>
      <div className="card">{items.length > 0 ? <ThresholdTable rows={items} /> : empty}</div>
      <Pager filters={filters} shown={items.length} next={next} />
    </>
  );
});
