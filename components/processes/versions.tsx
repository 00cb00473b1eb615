'use client';

import { useRouter } from 'next/navigation';
import { MOST_COUNTED } from '@/server/definitions/totals';
import type { ProcessDetail, VersionDetail } from '@/server/definitions/views';
import { useFormat, useWords } from '../language';
import { Timestamp } from '../time/timestamp';
import { Badge } from '../ui/badge';
import { Section } from '../ui/layout';
import { Link } from '../ui/link';
import { Table } from '../ui/table';
import { href } from '../url';
import { Listing } from './listing';
import { processPath } from './paths';
import { VersionSelect } from './version-select';
import { processWords } from './words';

export function Versions({ process: { name, versions, version: current } }: { process: ProcessDetail }) {
  const [t, format] = [useWords(processWords), useFormat()];
  return (
    <div className="card">
      <Table
        label={t('versions')}
        rows={versions}
        rowKey={({ version }) => version}
        columns={[
          {
            title: t('versionColumn'),
            cell: ({ version }) => (
              <span className="flex gap-2">
                <Link href={href(processPath(name), { tab: 'versions', version })} className="link font-medium">
                  {t('version', { n: version })}
                </Link>
                {version === current && <Badge tone="done">{t('current')}</Badge>}
              </span>
            ),
          },
          { title: t('since'), cell: ({ createdAt }) => <Timestamp at={createdAt} /> },
          { title: t('origin'), cell: ({ fromFile }) => t(fromFile ? 'file' : 'built-in') },
          {
            title: t('inFlight'),
            figure: true,
            cell: ({ version, inFlight }) => (
              <Link href={href('/cycles', { process: name, version, ended: false })} className="link">
                {inFlight < MOST_COUNTED ? format.count(inFlight) : `≥ ${format.count(inFlight)}`}
              </Link>
            ),
          },
        ]}
      />
    </div>
  );
}

export function Differences({ process, shown }: { process: ProcessDetail; shown: VersionDetail }) {
  const [t, router] = [useWords(processWords), useRouter()];
  const { version, against, differences } = shown;
  if (against === null) return <p className="text-muted">{t('firstVersion')}</p>;
  const others = process.versions.filter((each) => each.version !== version);
  const compare = (other?: number) =>
    router.push(href(processPath(process.name), { tab: 'versions', version, against: other }), { scroll: false });
  return (
    <Section
      title={t('differences', { from: against, to: version })}
      aside={
        others.length > 1 && (
          <VersionSelect label={t('compareWith')} versions={others} value={against} onChange={compare} />
        )
      }
    >
      <div className="divide-y">
        {differences.length === 0 && <p className="px-4 py-3 text-muted">{t('noDifference')}</p>}
        {differences.map((lines) => (
          <Listing key={lines[0]?.line} lines={lines} />
        ))}
      </div>
    </Section>
  );
}
