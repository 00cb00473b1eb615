'use client';

import type { CycleSummary } from '@/server/queries/views';
import { useClock } from '../time/clock';
import { Timestamp } from '../time/timestamp';
import { Badge } from '../ui/badge';
import { stepWords } from './words';

function useOverdue({ next }: CycleSummary): boolean {
  const { now } = useClock();
  return Boolean(next?.deadline && Date.parse(next.deadline) <= now);
}

/** Health stands beside the state, since an order can be both shipped and overdue. */
export function CycleStatus({ cycle }: { cycle: CycleSummary }) {
  const overdue = useOverdue(cycle);
  return (
    <span className="inline-flex flex-wrap gap-1">
      <Badge tone={cycle.phase}>{cycle.state}</Badge>
      {overdue && (
        <Badge tone="late" icon="clock">
          Overdue
        </Badge>
      )}
      {cycle.escalated && (
        <Badge tone="error" icon="alert">
          Escalated
        </Badge>
      )}
    </span>
  );
}

export function NextStep({ cycle }: { cycle: CycleSummary }) {
  const overdue = useOverdue(cycle);
  if (!cycle.next) return null;
  const { step, deadline } = cycle.next;
  return (
    <>
      {stepWords(cycle.process, step)}{' '}
      {deadline && (
        <span className={`whitespace-nowrap ${overdue ? 'font-medium text-late' : 'text-muted'}`}>
          due <Timestamp at={deadline} />
        </span>
      )}
    </>
  );
}
