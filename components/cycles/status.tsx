'use client';

import type { CycleSummary } from '@/server/queries/views';
import { defineWords } from '@/server/words';
import { useLanguage, useWords } from '../language';
import { useClock } from '../time/clock';
import { Timestamp } from '../time/timestamp';
import { Badge } from '../ui/badge';
import { stepWords } from './words';

const words = defineWords({
  overdue: ['Overdue', 'En retard'],
  escalated: ['Escalated', 'Escaladé'],
  due: ['due', '· échéance'],
});

export function useOverdue({ next }: CycleSummary): boolean {
  const { now } = useClock();
  return Boolean(next?.deadline && Date.parse(next.deadline) <= now);
}

/** Health stands beside the state, since an order can be both shipped and overdue. An escalation says the more. */
export function CycleStatus({ cycle }: { cycle: CycleSummary }) {
  const overdue = useOverdue(cycle);
  const t = useWords(words);
  return (
    <span className="inline-flex gap-1 max-lg:flex-wrap">
      <Badge tone={cycle.phase}>{cycle.state}</Badge>
      {overdue && !cycle.escalated && (
        <Badge tone="late" icon="clock">
          {t('overdue')}
        </Badge>
      )}
      {cycle.escalated && (
        <Badge tone="error" icon="alert">
          {t('escalated')}
        </Badge>
      )}
    </span>
  );
}

export function NextStep({ cycle }: { cycle: CycleSummary }) {
  const overdue = useOverdue(cycle);
  const [t, language] = [useWords(words), useLanguage()];
  if (!cycle.next) return null;
  const { step, deadline } = cycle.next;
  return (
    <>
      <span className="lg:whitespace-nowrap">{stepWords(cycle.process, step, language)}</span>{' '}
      {deadline && (
        <span className={`whitespace-nowrap ${overdue ? 'font-medium text-late' : 'text-muted'}`}>
          {t('due')} <Timestamp at={deadline} />
        </span>
      )}
    </>
  );
}
