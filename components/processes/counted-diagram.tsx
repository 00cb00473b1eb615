'use client';

import type { ProcessSummary } from '@/server/definitions/views';
import type { Diagram } from '@/server/diagram';
import { processTitle } from '@/server/processes/vocabularies';
import { StateDiagram } from '../diagram/state-diagram';
import { useFormat, useLanguage, useWords } from '../language';
import { Link } from '../ui/link';
import { href } from '../url';
import { processWords } from './words';

interface Props {
  process: ProcessSummary;
  diagram: Diagram;
  everyTransition?: boolean;
}

/** Each count opens its list. */
export function CountedDiagram({ process: { name, counts }, diagram, everyTransition }: Props) {
  const [t, format, language] = [useWords(processWords), useFormat(), useLanguage()];
  const listOf = (state: string) => href('/cycles', { process: name, state, test: false });
  const marks = counts.map(({ state, count }) => [
    state,
    {
      label: format.count(count),
      href: listOf(state),
      description: t('cycleCount', { n: count }),
    },
  ]);
  const former = counts.filter(({ state }) => !diagram.states.some((each) => each.name === state));
  return (
    <>
      <StateDiagram
        diagram={diagram}
        label={t('diagram', { process: processTitle(name, language) })}
        marks={Object.fromEntries(marks)}
        everyTransition={everyTransition}
      />
      {former.length > 0 && (
        <div className="flex flex-wrap gap-x-4 border-t px-4 py-2">
          <span className="text-muted">{t('formerStates')}</span>
          {former.map(({ state, count }) => (
            <Link key={state} href={listOf(state)} className="link">
              {state} · {format.count(count)}
            </Link>
          ))}
        </div>
      )}
    </>
  );
}
