'use client';

import type { ProcessSummary, VersionDetail } from '@/server/definitions/views';
import { useWords } from '../language';
import { Badge } from '../ui/badge';
import { Section } from '../ui/layout';
import { Table } from '../ui/table';
import { CountedDiagram } from './counted-diagram';
import { Findings } from './faults';
import { Listing } from './listing';
import { processWords } from './words';

export function Rules({ process, shown }: { process: ProcessSummary; shown: VersionDetail }) {
  const t = useWords(processWords);
  const { diagram, warnings, timers, source } = shown;
  const lines = source
    .trimEnd()
    .split(/\r\n?|\n/)
    .map((text, index) => ({ line: index + 1, text, warned: warnings.some(({ line }) => line === index + 1) }));
  return (
    <>
      <Section title={t('states')} aside={t('liveCounts')}>
        <CountedDiagram process={process} diagram={diagram} everyTransition />
      </Section>
      {warnings.length > 0 && (
        <Section title={t('warnings')}>
          <div className="px-4 py-3">
            <Findings findings={warnings} />
          </div>
        </Section>
      )}
      <Section title={t('timers')} aside={timers.some(({ when }) => when.includes(' or ')) && t('timersHint')}>
        {timers.length === 0 ? (
          <p className="px-4 py-3 text-muted">{t('noTimers')}</p>
        ) : (
          <Table
            label={t('timers')}
            rows={timers}
            rowKey={(_, index) => index}
            columns={[
              { title: t('state'), cell: ({ state }) => <span className="font-medium">{state ?? t('anyState')}</span> },
              {
                title: t('after'),
                prose: true,
                cell: ({ when, principal }) => (
                  <span className="flex flex-wrap gap-x-2">
                    <span className="reference">{when}</span>
                    {principal && (
                      <Badge tone="plain" icon="clock">
                        {t('deadline')}
                      </Badge>
                    )}
                  </span>
                ),
              },
              { title: t('outcome'), cell: ({ outcome }) => <span className="reference">{outcome}</span> },
            ]}
          />
        )}
      </Section>
      <Section title={t('source')}>
        <Listing lines={lines} />
      </Section>
    </>
  );
}
