'use client';

import type { ExportFormat } from '@/server/definitions/formats';
import type { ProcessDetail, VersionDetail } from '@/server/definitions/views';
import { processTitle } from '@/server/processes/vocabularies';
import { useLanguage, useWords } from '../language';
import { API, type Snapshot } from '../live/api';
import { Staleness } from '../live/staleness';
import { useLive } from '../live/use-live';
import { post } from '../reference/post';
import { ActionDialog } from '../ui/action-dialog';
import { Icon } from '../ui/icon';
import { PageHeading } from '../ui/layout';
import { Link } from '../ui/link';
import { Callout } from '../ui/notice';
import { Tabs } from '../ui/tabs';
import { href } from '../url';
import { ProcessBadges } from './badges';
import { Faults } from './faults';
import { Migration, Migrations } from './migration';
import { processPath, TABS, type Tab } from './paths';
import { Rules } from './rules';
import { useRefreshOn } from './use-refresh-on';
import { Differences, Versions } from './versions';
import { WhatIf } from './what-if';
import { processWords } from './words';

const FORMATS: Record<ExportFormat, string> = { bpmn: 'BPMN', mermaid: 'Mermaid', yaml: 'YAML' };

interface Props {
  process: Snapshot<ProcessDetail>;
  shown: VersionDetail;
  tab: Tab;
  may: { preview: boolean; change: boolean };
}

export function ProcessView({ shown, tab, may, ...props }: Props) {
  const [t, language] = [useWords(processWords), useLanguage()];
  const live = useLive(props.process);
  const process = live.data;
  const { name, version, origin, behind, migrations } = process;
  const path = processPath(name);
  const earlier = shown.version === props.process.data.version ? undefined : shown.version;
  const migrating = migrations.some(({ status }) => status === 'running');
  useRefreshOn(version !== props.process.data.version);

  const remedy = origin === 'replaced' ? 'restore' : 'retire';
  const cure = may.change && (
    <ActionDialog
      label={t(remedy)}
      title={t(remedy)}
      asks={t('reason')}
      action={(reason) => post(`${path}/${remedy}`, { reason })}
    >
      {t(`${remedy}What`)}
    </ActionDialog>
  );
  return (
    <>
      <PageHeading
        title={processTitle(name, language)}
        beside={<ProcessBadges process={process} />}
        subtitle={<span className="reference">{name}</span>}
      >
        {Object.entries(FORMATS).map(([format, label]) => (
          <a
            key={format}
            href={href(`${API}${path}/export`, { format, version: shown.version })}
            aria-label={t('download', { format: label })}
            className="button"
          >
            <Icon name="download" />
            {label}
          </a>
        ))}
      </PageHeading>
      <Staleness of={[live]} />
      <Faults faults={process.faults} cure={cure} />
      <Tabs
        label={t('views')}
        tabs={TABS.map((each) => ({
          href: href(path, { tab: each === 'rules' ? undefined : each, version: earlier }),
          current: each === tab,
          label: t(each),
        }))}
      />
      {earlier && (
        <Callout
          tone="running"
          action={
            <Link href={href(path, { tab })} className="button">
              {t('toCurrent')}
            </Link>
          }
        >
          {t('notCurrent', { shown: earlier, current: version })}
        </Callout>
      )}
      {tab === 'rules' && <Rules process={process} shown={shown} />}
      {tab === 'versions' && (
        <>
          <Versions process={process} />
          {may.preview && behind > 0 && !migrating && (
            <Migration key={`${version} ${migrations.length}`} process={process} mayMigrate={may.change} />
          )}
          {migrations.length > 0 && <Migrations migrations={migrations} />}
          <Differences process={process} shown={shown} />
        </>
      )}
      {tab === 'what-if' && <WhatIf key={shown.version} process={process} shown={shown} />}
    </>
  );
}
