import { z } from 'zod';
import { consolePage, PAGE_SIZE } from '@/app/console-page';
import { ListTools } from '@/components/live/list-tools';
import { FindForm } from '@/components/reference/find-form';
import { ImportReference, ReferenceTable, RowForm } from '@/components/reference/reference-view';
import { referenceWords } from '@/components/reference/words';
import { PageHeading, Section } from '@/components/ui/layout';
import { NoMatch } from '@/components/ui/no-match';
import { Placeholder } from '@/components/ui/notice';
import { Pager } from '@/components/ui/pager';
import { Tabs } from '@/components/ui/tabs';
import { href } from '@/components/url';
import { referenceFilters } from '@/server/api/reference';
import { text } from '@/server/api/validation';
import { may } from '@/server/auth/roles';
import { listReference } from '@/server/queries/reference';
import { REFERENCE_KINDS } from '@/server/reference/kinds';

const PATH = '/reference';
const filters = z
  .object({ ...referenceFilters, kind: z.enum(REFERENCE_KINDS), item: text(200), supplier: text(200) })
  .partial();

export default consolePage({ path: PATH, filters }, async ({ services, principal, language, filters }) => {
  const t = referenceWords(language);
  const { item, supplier, q, after, kind = supplier && !item ? 'suppliers' : 'items' } = filters;
  const { items, next } = await listReference(services, kind, { q, after, limit: PAGE_SIZE });
  const mayEdit = may(principal, 'resolve');
  const empty = q ? (
    <NoMatch title={t('noMatch')} path={href(PATH, { kind })} />
  ) : (
    <Placeholder icon="upload" title={t('none', { kind })}>
      {t('noneWhy', { kind })}
    </Placeholder>
  );
  return (
    <>
      <PageHeading title={t('title')} subtitle={t('subtitle')}>
        <FindForm path={PATH} label={t('findBy')} q={q} kept={{ kind }} />
        {mayEdit && <ImportReference kind={kind} />}
      </PageHeading>
      <Tabs
        label={t('kinds')}
        tabs={REFERENCE_KINDS.map((each) => ({
          href: href(PATH, { kind: each, item, supplier }),
          current: each === kind,
          label: t(each),
        }))}
      />
      {mayEdit && (
        <Section title={kind === 'items' ? t('addItem') : t('addSupplier')}>
          <RowForm key={`${kind} ${item} ${supplier}`} kind={kind} row={{ item, supplier, identifier: supplier }} />
        </Section>
      )}
      {items.length > 0 && (
        <ListTools path={href(`/reference/${kind}`, { q })} filters={{ kind: filters.kind, q }} inParts />
      )}
      <div className="card">{items.length > 0 ? <ReferenceTable kind={kind} rows={items} /> : empty}</div>
      <Pager filters={filters} shown={items.length} next={next} />
    </>
  );
});
