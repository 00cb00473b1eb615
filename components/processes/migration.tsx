'use client';

import { useRouter } from 'next/navigation';
import { useRef, useState } from 'react';
import type { MigrationPreview, MigrationRecord, ProcessDetail } from '@/server/definitions/views';
import { useFormat, useWords } from '../language';
import { type Posted, post } from '../reference/post';
import { Timestamp } from '../time/timestamp';
import { ActionDialog } from '../ui/action-dialog';
import { Badge } from '../ui/badge';
import { Failure } from '../ui/failure';
import { Section } from '../ui/layout';
import { Link } from '../ui/link';
import { Table } from '../ui/table';
import { href } from '../url';
import { Figures } from './figures';
import { processPath } from './paths';
import { VersionSelect } from './version-select';
import { migrationWords, processWords } from './words';

interface Choice {
  from?: number;
  states: Record<string, string>;
}

interface MappingProps {
  process: string;
  preview: MigrationPreview;
  states: Choice['states'];
  onChange(states: Choice['states']): void;
}

function Mapping({ process, preview, states, onChange }: MappingProps) {
  const [t, common, format] = [useWords(migrationWords), useWords(processWords), useFormat()];
  const chosen = new Map(Object.entries(states));
  return (
    <Table
      label={t('preview')}
      rows={preview.states}
      rowKey={({ version, state }) => `${version} ${state}`}
      columns={[
        { title: common('state'), cell: ({ state }) => <span className="font-medium">{state}</span> },
        { title: common('versionColumn'), cell: ({ version }) => version },
        {
          title: t('becomes'),
          cell: ({ version, state, to }) => (
            <select
              aria-label={t('becomesFor', { state, version })}
              value={chosen.get(state) ?? to ?? ''}
              onChange={({ target }) => onChange({ ...states, [state]: target.value })}
              className={`field max-w-full ${to === null ? 'border-late' : ''}`}
            >
              {to === null && (
                <option value="" disabled>
                  {t('choose')}
                </option>
              )}
              {preview.targets.map((target) => (
                <option key={target}>{target}</option>
              ))}
            </select>
          ),
        },
        {
          title: t('cycles'),
          figure: true,
          cell: ({ version, state, cycles }) => (
            <Link href={href('/cycles', { process, version, state })} className="link">
              {format.count(cycles)}
            </Link>
          ),
        },
        { title: t('dueAtOnce'), figure: true, cell: ({ dueAtOnce }) => dueAtOnce > 0 && format.count(dueAtOnce) },
      ]}
    />
  );
}

function Consequences({ preview }: { preview: MigrationPreview }) {
  const t = useWords(migrationWords);
  const remarks = (['firing', 'movingOn', 'staying'] as const).flatMap((kind) =>
    preview[kind].map(({ what, cycles }) => t(kind, { what, n: cycles })),
  );
  return (
    <div>
      <Figures
        figures={[
          [t('wouldMove'), preview.cycles],
          [t('deadlinesMoved'), preview.deadlinesMoved],
          [t('dueAtOnce'), preview.dueAtOnce, preview.dueAtOnce > 0],
        ]}
      />
      <ul className="px-4 pb-3 text-muted empty:hidden">
        {remarks.map((remark) => (
          <li key={remark}>{remark}</li>
        ))}
      </ul>
    </div>
  );
}

export function Migration({ process, mayMigrate }: { process: ProcessDetail; mayMigrate: boolean }) {
  const [t, common, router] = [useWords(migrationWords), useWords(processWords), useRouter()];
  const { name, version: to, versions } = process;
  const [choice, setChoice] = useState<Choice>({ states: {} });
  const [{ answer: preview, refusal }, setResult] = useState<Posted<MigrationPreview>>({});
  const [counting, setCounting] = useState(false);
  const latest = useRef(choice);
  const path = `${processPath(name)}/migrations`;
  const earlier = versions.filter(({ version, inFlight }) => version < to && inFlight > 0);
  const unmapped = preview?.states.some((row) => row.to === null);

  async function count(wanted: Choice) {
    latest.current = wanted;
    setChoice(wanted);
    setCounting(true);
    const result = await post<MigrationPreview>(`${path}/preview`, { ...wanted, to });
    if (latest.current !== wanted) return;
    setResult(result);
    setCounting(false);
  }

  async function migrate(reason: string) {
    const outcome = await post(path, { ...choice, to, reason });
    router.refresh();
    return outcome;
  }

  return (
    <Section title={t('title', { n: to })} aside={t('hint')}>
      <div className="divide-y" aria-busy={counting}>
        <div className="flex flex-wrap items-center justify-between gap-3 px-4 py-3">
          {earlier.length > 1 ? (
            <VersionSelect
              label={t('from')}
              any={t('allEarlier')}
              versions={earlier}
              value={choice.from}
              onChange={(from) => count({ from, states: {} })}
            />
          ) : (
            common('behindCount', { n: process.behind })
          )}
          <button type="button" className="button" disabled={counting} onClick={() => count({ ...choice })}>
            {t(counting ? 'counting' : 'preview')}
          </button>
        </div>
        {refusal && (
          <div className="px-4 py-3">
            <Failure message={refusal} />
          </div>
        )}
        {preview && (
          <>
            <div>
              <Mapping
                process={name}
                preview={preview}
                states={choice.states}
                onChange={(states) => count({ ...choice, states })}
              />
            </div>
            {unmapped ? (
              <p role="status" className="px-4 py-3 text-late">
                {t('unmapped')}
              </p>
            ) : (
              <div className="flex flex-wrap items-center justify-between">
                <Consequences preview={preview} />
                <div className="px-4 py-3">
                  {!mayMigrate && <span className="text-muted">{t('adminOnly')}</span>}
                  {mayMigrate && !counting && preview.cycles > 0 && (
                    <ActionDialog
                      primary
                      label={t('migrate')}
                      title={t('confirm', { n: preview.cycles, to })}
                      asks={common('reason')}
                      action={migrate}
                    >
                      {t('consequences', { n: preview.dueAtOnce })}
                    </ActionDialog>
                  )}
                </div>
              </div>
            )}
          </>
        )}
      </div>
    </Section>
  );
}

export function Migrations({ migrations }: { migrations: MigrationRecord[] }) {
  const [t, common, format] = [useWords(migrationWords), useWords(processWords), useFormat()];
  const renames = ({ states }: MigrationRecord) => Object.entries(states).map((pair) => pair.join(' → '));
  return (
    <Section title={t('past')}>
      <Table
        label={t('past')}
        rows={migrations}
        rowKey={({ id }) => id}
        note={(migration) => renames(migration).join(', ')}
        columns={[
          { title: t('move'), cell: ({ from, to }) => `${from.join(', ')} → ${to}` },
          { title: t('status'), cell: ({ status }) => <Badge tone={status}>{t(status)}</Badge> },
          { title: t('started'), cell: ({ startedAt }) => <Timestamp at={startedAt} /> },
          { title: t('by'), cell: ({ by }) => by },
          { title: common('reason'), prose: true, cell: ({ reason }) => reason },
          {
            title: t('moved'),
            figure: true,
            cell: ({ status, moved, total }) =>
              (status === 'done' ? [moved] : [moved, total]).map(format.count).join(' / '),
          },
          { title: t('stayed'), figure: true, cell: ({ stayed }) => stayed > 0 && format.count(stayed) },
        ]}
      />
    </Section>
  );
}
