'use client';

import { sumBy } from 'es-toolkit';
import type { ProcessList as Processes } from '@/server/definitions/views';
import type { Diagram } from '@/server/diagram';
import { processTitle } from '@/server/processes/vocabularies';
import { useLanguage, useWords } from '../language';
import type { Snapshot } from '../live/api';
import { Staleness } from '../live/staleness';
import { useLive } from '../live/use-live';
import { PageHeading } from '../ui/layout';
import { Link } from '../ui/link';
import { href } from '../url';
import { ProcessBadges } from './badges';
import { CountedDiagram } from './counted-diagram';
import { Faults } from './faults';
import { processPath } from './paths';
import { useRefreshOn } from './use-refresh-on';
import { processWords } from './words';

export function ProcessList(props: { processes: Snapshot<Processes>; diagrams: Record<string, Diagram> }) {
  const [t, language] = [useWords(processWords), useLanguage()];
  const live = useLive(props.processes);
  const versionsIn = ({ items }: Processes) => items.map(({ name, version }) => `${name} ${version}`).join();
  useRefreshOn(versionsIn(live.data) !== versionsIn(props.processes.data));
  return (
    <>
      <PageHeading title={t('title')} subtitle={t('subtitle')} />
      <Staleness of={[live]} />
      <Faults faults={live.data.faults} />
      {live.data.items.map((process) => {
        const { name, counts, behind } = process;
        const [title, diagram] = [processTitle(name, language), props.diagrams[name]];
        const inFlight = sumBy(counts, ({ count, final }) => (final ? 0 : count));
        return (
          <section key={name} aria-label={title} className="card min-w-0">
            <div data-row className="flex flex-wrap items-center gap-x-2 gap-y-1 border-b px-4 py-2.5">
              <h2 className="font-semibold wrap-anywhere">
                <Link href={processPath(name)} className="link">
                  {title}
                </Link>
              </h2>
              <span className="reference mr-1 text-muted wrap-anywhere">{name}</span>
              <ProcessBadges process={process} />
              <span className="flex flex-wrap gap-x-4 text-muted tabular-nums sm:ml-auto">
                {behind > 0 && (
                  <Link href={href(processPath(name), { tab: 'versions' })} className="link">
                    {t('behindCount', { n: behind })}
                  </Link>
                )}
                {t('inFlightCount', { n: inFlight })}
              </span>
            </div>
            {diagram && <CountedDiagram process={process} diagram={diagram} />}
          </section>
        );
      })}
    </>
  );
}
