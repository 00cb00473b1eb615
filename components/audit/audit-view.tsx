'use client';

import type { AuditItem } from '@/server/queries/audit';
import { defineWords, say } from '@/server/words';
import { useLanguage, useWords } from '../language';
import { type ListProps, LiveList } from '../live/live-list';
import { addressOf } from '../queue/words';
import { Timestamp } from '../time/timestamp';
import { Badge } from '../ui/badge';
import { Clipped } from '../ui/cells';
import { FilterChips } from '../ui/filter-chips';
import { FilterSelect } from '../ui/filter-select';
import { PageHeading } from '../ui/layout';
import { Link } from '../ui/link';
import { NoMatch } from '../ui/no-match';
import { Placeholder } from '../ui/notice';
import { type Column, Table } from '../ui/table';
import { useRefine } from '../ui/use-refine';
import { type Filters, href, isFiltered } from '../url';
import { actionWords, SUBJECT_WORDS } from './words';

const words = defineWords({
  title: ['Audit log', 'Journal d’audit'],
  subtitle: [
    'Who did what, when and why, newest first.',
    'Qui a fait quoi, quand et pourquoi, du plus récent au plus ancien.',
  ],
  when: ['When', 'Quand'],
  by: ['Who', 'Qui'],
  action: ['Action', 'Action'],
  kind: ['Kind', 'Type'],
  subject: ['Subject', 'Objet'],
  find: ['Number, name or id', 'Numéro, nom ou identifiant'],
  why: ['Why', 'Pourquoi'],
  from: ['From', 'Depuis'],
  to: ['Before', 'Avant'],
  token: ['Token', 'Jeton'],
  bulk: ['in bulk', 'en groupe'],
  noMatch: ['No entry matches these filters', 'Aucune entrée ne correspond à ces filtres'],
  none: ['Nobody has done anything yet', 'Personne n’a encore rien fait'],
});

const INSTANT = /^\d{4}-\d\d-\d\dT[\d:.]+Z$/;

function linkOf({ kind, subject }: AuditItem): string | undefined {
  switch (kind) {
    case 'cycle':
    case 'document':
    case 'file':
    case 'delivery':
      return addressOf(kind, subject);
    case 'bulk':
      return `/bulk/${subject}`;
    case 'partner':
      return href('/parties', { q: subject });
    case 'process':
      return `/processes/${encodeURIComponent(subject)}`;
    case 'reference':
      return '/reference';
    case 'user':
    case 'token':
      return href('/audit', { kind, subject });
    default:
      return undefined;
  }
}

const Value = ({ text, className }: { text: string; className?: string }) =>
  INSTANT.test(text) ? <Timestamp at={text} exact /> : <Clipped text={text} className={className} />;

function SubjectOf({ entry }: { entry: AuditItem }) {
  const language = useLanguage();
  const { kind, name, subject } = entry;
  const link = linkOf(entry);
  const noun = kind && say(SUBJECT_WORDS[kind], language);
  if (kind === 'bulk' && link) return <Link href={link}>{noun}</Link>;
  const value = (
    <Value text={name ?? (kind === 'settings' ? subject.replace(/[[\]"]/g, '') : subject)} className="reference" />
  );
  return (
    <span className="flex items-baseline gap-x-1.5 max-lg:flex-wrap lg:whitespace-nowrap">
      <span className="text-muted">{noun}</span>{' '}
      {link ? (
        <Link href={link} className="link max-w-full">
          {value}
        </Link>
      ) : (
        value
      )}
    </span>
  );
}

function Entries({ entries }: { entries: AuditItem[] }) {
  const [t, language] = [useWords(words), useLanguage()];
  const columns: Column<AuditItem>[] = [
    {
      title: t('when'),
      cell: ({ at }) => (
        <span className="lg:*:whitespace-nowrap">
          <Timestamp at={at} exact />
        </span>
      ),
    },
    {
      title: t('by'),
      cell: ({ by, byKind }) => (
        <span className="lg:whitespace-nowrap">
          <Clipped text={by} /> {byKind === 'token' && <Badge tone="plain">{t('token')}</Badge>}
        </span>
      ),
    },
    {
      title: t('action'),
      cell: ({ action, detail, bulk }) => (
        <>
          {actionWords(action, language)}{' '}
          {detail && (
            <span className="text-muted">
              · <Value text={detail} />
            </span>
          )}{' '}
          {bulk && (
            <Link href={`/bulk/${bulk}`} className="link text-xs whitespace-nowrap underline">
              {t('bulk')}
            </Link>
          )}
        </>
      ),
    },
    { title: t('subject'), cell: (entry) => <SubjectOf entry={entry} /> },
    { title: t('why'), prose: true, cell: ({ reason }) => reason },
  ];
  return <Table label={t('title')} columns={columns} rows={entries} rowKey={({ id }) => id} />;
}

/** A day begins at the reader's own midnight. Once chosen, it shows as a chip. */
function DayFilter({ name, filters }: { name: 'from' | 'to'; filters: Filters }) {
  const [t, refine] = [useWords(words), useRefine(filters)];
  if (filters[name]) return null;
  return (
    <label className="flex gap-x-1.5 text-muted max-sm:min-w-0 max-sm:flex-1 max-sm:flex-col sm:items-center">
      {t(name)}
      <input
        type="date"
        min="2000-01-01"
        max="9999-12-31"
        className="field h-8"
        onChange={({ target }) =>
          target.value && target.validity.valid && refine({ [name]: new Date(`${target.value}T00:00`).toISOString() })
        }
      />
    </label>
  );
}

export function AuditView({
  actions,
  actors,
  ...list
}: ListProps<AuditItem> & { actions: string[]; actors: string[] }) {
  const [t, language] = [useWords(words), useLanguage()];
  const { filters } = list;
  const refine = useRefine(filters);
  const choices: Record<'by' | 'action' | 'kind', [string, string][]> = {
    by: actors.map((name) => [name, name]),
    action: actions.map((action) => [action, actionWords(action, language)]),
    kind: Object.entries(SUBJECT_WORDS).map(([kind, phrase]) => [kind, say(phrase, language)]),
  };
  const empty = isFiltered(filters) ? (
    <NoMatch title={t('noMatch')} path="/audit" />
  ) : (
    <Placeholder icon="list" title={t('none')} />
  );
  return (
    <>
      <PageHeading title={t('title')} subtitle={t('subtitle')} />
      <div className="flex flex-wrap items-center gap-2">
        <form action={(form) => refine({ subject: String(form.get('subject')).trim() })} className="max-sm:w-full">
          <input
            key={String(filters.subject)}
            name="subject"
            type="search"
            maxLength={250}
            defaultValue={filters.subject?.toString()}
            aria-label={t('subject')}
            placeholder={t('find')}
            className="field w-full sm:w-56"
          />
        </form>
        {(['by', 'action', 'kind'] as const).map((name) => (
          <FilterSelect
            key={name}
            name={name}
            label={t(name)}
            options={choices[name].toSorted(([, one], [, other]) => one.localeCompare(other, language))}
            filters={filters}
          />
        ))}
        <div className="flex gap-2 empty:hidden max-sm:w-full">
          <DayFilter name="from" filters={filters} />
          <DayFilter name="to" filters={filters} />
        </div>
        <FilterChips
          filters={filters}
          except={['by', 'action', 'kind', 'subject']}
          label={(name) => t(name === 'to' ? 'to' : 'from')}
          values={{}}
        />
      </div>
      <LiveList {...list} empty={empty}>
        {(entries) => <Entries entries={entries} />}
      </LiveList>
    </>
  );
}
