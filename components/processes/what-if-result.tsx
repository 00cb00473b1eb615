'use client';

import type { ReactNode } from 'react';
import type { Change, Divergence, Fate, WhatIfReport } from '@/server/definitions/views';
import { reasonWords } from '@/server/processes/vocabularies';
import { useFormat, useLanguage, useWords } from '../language';
import { Timestamp } from '../time/timestamp';
import { Subject } from '../ui/cells';
import { Section } from '../ui/layout';
import { Placeholder } from '../ui/notice';
import { Table } from '../ui/table';
import { Figures } from './figures';
import { whatIfWords } from './words';

/** `late × 2, lost` */
const tallied = (names: string[]): string =>
  [...new Set(names)]
    .map((name) => [name, names.filter((each) => each === name).length] as const)
    .map(([name, count]) => (count > 1 ? `${name} × ${count}` : name))
    .join(', ');

function firstMoved({ escalations }: Fate, other: Fate): ReactNode {
  const moved = escalations.find(({ at }, index) => at !== other.escalations[index]?.at);
  return moved && <Timestamp at={moved.at} exact />;
}

const SIDES: Record<Change, (fate: Fate, other: Fate) => ReactNode> = {
  state: ({ state }) => state,
  path: ({ path }) => path.join(' → '),
  escalations: ({ escalations }) => tallied(escalations.map(({ reason }) => reason)),
  timing: firstMoved,
  commands: ({ commands }) => tallied(commands),
  refusals: ({ refused }) => tallied(refused),
};

function Divergences({ report: { items, different } }: { report: WhatIfReport }) {
  const t = useWords(whatIfWords);
  type Row = Divergence & { change: Change };
  const rows = items.flatMap((item) => item.changes.map((change): Row => ({ ...item, change })));
  const side = (change: Change, fate: Fate, other: Fate) =>
    SIDES[change](fate, other) || <span className="text-muted">{t('none')}</span>;
  return (
    <Section
      title={t('cycles')}
      aside={different > items.length && t('firstOf', { shown: items.length, n: different })}
    >
      <Table
        label={t('cycles')}
        rows={rows}
        rowKey={({ cycle, change }) => `${cycle} ${change}`}
        columns={[
          { title: t('cycle'), cell: ({ cycle, key }) => <Subject href={`/cycles/${cycle}`} name={key} /> },
          { title: t('what'), cell: ({ change }) => t(change) },
          { title: t('asItWas'), prose: true, cell: ({ change, before, after }) => side(change, before, after) },
          { title: t('withChange'), prose: true, cell: ({ change, before, after }) => side(change, after, before) },
        ]}
      />
    </Section>
  );
}

export function WhatIfResult({
  process,
  report,
  running,
}: {
  process: string;
  report: WhatIfReport;
  running: boolean;
}) {
  const [t, format, language] = [useWords(whatIfWords), useFormat(), useLanguage()];
  const { cycles, different, escalations, reasons, next } = report;
  const signed = (count: number) => count !== 0 && `${count > 0 ? '+' : '−'}${format.count(Math.abs(count))}`;
  return (
    <>
      <Section title={t('result')} aside={next !== null && t(running ? 'running' : 'partial')}>
        <div className="divide-y">
          <div role="status" aria-busy={running}>
            <Figures
              figures={[
                [t('replayed'), cycles],
                [t('different'), different],
                [t('before'), escalations.before],
                [t('after'), escalations.after, escalations.after > escalations.before],
              ]}
            />
            {escalations.recorded !== escalations.before && (
              <p className="px-4 pb-3 text-xs text-muted">{t('unwatched', { n: escalations.recorded })}</p>
            )}
          </div>
          {reasons.length > 0 && (
            <div>
              <Table
                label={t('byReason')}
                rows={reasons}
                rowKey={({ reason }) => reason}
                columns={[
                  {
                    title: t('reason'),
                    prose: true,
                    cell: ({ reason }) => (
                      <>
                        <span className="reference mr-2">{reason}</span>
                        <span className="text-muted">{reasonWords(process, reason, language)}</span>
                      </>
                    ),
                  },
                  { title: t('recorded'), figure: true, cell: ({ recorded }) => format.count(recorded) },
                  { title: t('asItWas'), figure: true, cell: ({ before }) => format.count(before) },
                  { title: t('withChange'), figure: true, cell: ({ after }) => format.count(after) },
                  { title: t('difference'), figure: true, cell: ({ before, after }) => signed(after - before) },
                ]}
              />
            </div>
          )}
        </div>
      </Section>
      {different > 0 && <Divergences report={report} />}
      {different === 0 && next === null && (
        <Placeholder
          icon="check"
          tone={cycles > 0 ? 'done' : undefined}
          title={t(cycles > 0 ? 'noDifference' : 'noCycles')}
        />
      )}
    </>
  );
}
