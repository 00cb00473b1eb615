import { resolveEscalationAction } from '@/app/actions';
import type { EscalationView } from '@/server/queries/views';
import { useMay } from '../shell/providers';
import { Timestamp } from '../time/timestamp';
import { ActionDialog } from '../ui/action-dialog';
import { Callout } from '../ui/notice';
import { escalationWords } from './words';

interface EscalationProps {
  cycle: string;
  escalation: EscalationView;
}

function Resolution({ cycle, escalation: { reason, subject } }: EscalationProps) {
  const resolve = (decision?: 'accept' | 'dispute') => (note: string) =>
    resolveEscalationAction({ cycle, reason, subject: subject ?? undefined, note, decision });
  if (reason !== 'deduction') {
    return (
      <ActionDialog label="Resolve" title={`Resolve ${reason}`} asks="Note" action={resolve()}>
        This closes the escalation and keeps your note in the history. Nothing is sent to the partner.
      </ActionDialog>
    );
  }
  return (
    <>
      <ActionDialog label="Accept" title="Accept the deduction" asks="Note" action={resolve('accept')}>
        The amount is given up and no longer counts as owed. It never counts as paid.
      </ActionDialog>
      <ActionDialog label="Dispute" title="Dispute the deduction" asks="Note" action={resolve('dispute')}>
        The amount counts as owed until it is paid or credited.
      </ActionDialog>
    </>
  );
}

/** The rungs of a ladder share their reason and are resolved together, so only the highest is shown. */
export function OpenEscalations({ cycle, escalations }: { cycle: string; escalations: EscalationView[] }) {
  const mayResolve = useMay('resolve');
  const open = escalations.filter((each) => each.open).toSorted((one, other) => one.level - other.level);
  const highest = new Map(open.map((each) => [JSON.stringify([each.reason, each.subject]), each]));
  return (
    highest.size > 0 && (
      <section aria-label="Open escalations" className="grid gap-2">
        {[...highest].map(([key, escalation]) => (
          <Callout key={key} tone="error" action={mayResolve && <Resolution cycle={cycle} escalation={escalation} />}>
            <strong className="font-semibold">Escalated: {escalation.reason}</strong>
            {escalation.level > 1 && `, level ${escalation.level}`}, <Timestamp at={escalation.at} />
            <p className="text-ink">{escalationWords(escalation)}</p>
          </Callout>
        ))}
      </section>
    )
  );
}
