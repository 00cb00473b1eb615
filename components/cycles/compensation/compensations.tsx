import { useState } from 'react';
import { approveCompensationAction, refuseCompensationAction } from '@/app/actions';
import type { CompensationView, CycleDetail } from '@/server/queries/views';
import { counted } from '../../format';
import { useMay } from '../../shell/providers';
import { ActionDialog } from '../../ui/action-dialog';
import { Badge, TONES, type Tone } from '../../ui/badge';
import { Section } from '../../ui/layout';
import { Steps } from './steps';

const STATUSES: Record<CompensationView['status'], [words: string, tone: Tone]> = {
  'awaiting-approval': ['A cancellation awaits approval', 'late'],
  running: ['The cancellation is under way', 'running'],
  failed: ['A step of the cancellation has failed', 'error'],
  done: ['Carried out', 'done'],
  refused: ['Refused', 'cancelled'],
};

const isOver = ({ status }: CompensationView) => status === 'done' || status === 'refused';

const requestOf = ({ requestedBy, reason }: CompensationView) =>
  `${requestedBy ? `Asked for by ${requestedBy}` : 'Its reason'}: “${reason}”`;

function Ruling({
  compensation: { id, plan, requestedById, steps },
  viewer,
}: {
  compensation: CompensationView;
  viewer: number;
}) {
  const mayRule = useMay('resolve');
  const [firstSeen] = useState(plan);
  const about = (reason: string) => ({ compensation: id, plan, reason });
  const bar =
    requestedById === viewer
      ? 'You asked for this cancellation, so someone else must approve or refuse it.'
      : !mayRule && 'An operator or an admin must approve or refuse it.';
  return (
    <div className="flex flex-wrap items-center justify-between gap-x-6 gap-y-2 border-t px-4 py-3">
      <div className="min-w-0 flex-1 basis-64">
        {plan !== firstSeen && (
          <p role="alert" className="font-medium text-late">
            The plan has changed since you opened this page. These are its new steps: read them again.
          </p>
        )}
        <p className="text-muted">{bar} Nothing is sent before it is approved.</p>
      </div>
      {!bar && (
        // The key closes an open dialog when the plan changes, so that nobody rules on steps that they have not seen.
        <div key={plan} className="flex gap-2 max-sm:w-full max-sm:[&>button]:h-10 max-sm:[&>button]:flex-1">
          <ActionDialog
            label="Refuse"
            title="Refuse the cancellation"
            asks="Reason"
            action={(reason) => refuseCompensationAction(about(reason))}
          >
            None of these steps is taken and nothing is sent. The cycle goes on as it is.
          </ActionDialog>
          <ActionDialog
            primary
            label="Approve"
            title="Approve the cancellation"
            asks="Reason"
            action={(reason) => approveCompensationAction(about(reason))}
          >
            The plan has {counted(steps.length, 'step')}. The first is issued at once, and each further one when the one
            before it is done. This cannot be undone.
          </ActionDialog>
        </div>
      )}
    </div>
  );
}

export function OpenCompensations({ cycle, viewer }: { cycle: CycleDetail; viewer: number }) {
  return cycle.compensations
    .filter((compensation) => !isOver(compensation))
    .map((compensation) => {
      const [title, tone] = STATUSES[compensation.status];
      return (
        <section key={compensation.id} aria-label={title} className="card overflow-hidden">
          <div className={`px-4 py-2.5 wrap-anywhere ${TONES[tone]}`}>
            <h2 className="font-semibold">{title}</h2>
            <p className="text-ink">{requestOf(compensation)}</p>
          </div>
          <Steps cycle={cycle} compensation={compensation} />
          {compensation.status === 'awaiting-approval' && <Ruling compensation={compensation} viewer={viewer} />}
        </section>
      );
    });
}

export function EarlierCompensations({ cycle }: { cycle: CycleDetail }) {
  const earlier = cycle.compensations.filter(isOver);
  return (
    earlier.length > 0 && (
      <Section title="Earlier cancellations">
        <div className="divide-y">
          {earlier.map((compensation) => {
            const [words, tone] = STATUSES[compensation.status];
            return (
              <details key={compensation.id}>
                <summary className="px-4 py-2.5 wrap-anywhere marker:text-edge">
                  <Badge tone={tone}>{words}</Badge> {requestOf(compensation)}{' '}
                  <span className="text-muted">· {counted(compensation.steps.length, 'step')}</span>
                </summary>
                <Steps cycle={cycle} compensation={compensation} />
              </details>
            );
          })}
        </div>
      </Section>
    )
  );
}
