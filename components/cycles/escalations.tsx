import { resolveEscalationAction } from '@/app/actions';
import type { CycleDetail, EscalationView } from '@/server/queries/views';
import { useMay } from '../shell/providers';
import { Timestamp } from '../time/timestamp';
import { ActionDialog } from '../ui/action-dialog';
import { Callout } from '../ui/notice';
import { escalationWords, isInvoice } from './words';

const AUDIENCES: Record<EscalationView['audience'], string> = {
  partner: 'a reminder for the partner',
  operator: 'for an operator',
  ticket: 'a business ticket',
};

const DECISIONS = new Map([
  [
    'deduction',
    {
      matter: 'the deduction',
      accept: 'The amount is given up and no longer counts as owed. It never counts as paid.',
      dispute: 'The amount counts as owed until it is paid or credited.',
    },
  ],
  [
    'supplier-change',
    {
      matter: 'the supplier’s change',
      accept: 'The order goes on with the supplier’s quantities and prices, and its invoices are held to those.',
      dispute: 'Your own quantities, prices and dates stand. Nothing is sent: tell the supplier yourself.',
    },
  ],
]);

/** These have a section of their own, with their own ways out. */
const OF_COMPENSATION = ['approval', 'compensation-failed'];
const OF_INVOICE_ERROR = ['syntax', 'semantics', 'business', 'enrichment', 'routing', 'erp'];

function Resolution({ cycle, escalation: { reason, subject } }: { cycle: string; escalation: EscalationView }) {
  const resolve = (decision?: 'accept' | 'dispute') => (note: string) =>
    resolveEscalationAction({ cycle, reason, subject: subject ?? undefined, note, decision });
  const words = DECISIONS.get(reason);
  if (!words) {
    return (
      <ActionDialog label="Resolve" title={`Resolve ${reason}`} asks="Note" action={resolve()}>
        This closes the escalation and keeps your note in the history. Nothing is sent to the partner.
      </ActionDialog>
    );
  }
  return (
    <>
      <ActionDialog label="Accept" title={`Accept ${words.matter}`} asks="Note" action={resolve('accept')}>
        {words.accept}
      </ActionDialog>
      <ActionDialog label="Dispute" title={`Dispute ${words.matter}`} asks="Note" action={resolve('dispute')}>
        {words.dispute}
      </ActionDialog>
    </>
  );
}

/** The rungs of a ladder share their reason, and are resolved together. Each ladder has its highest rung first. */
function laddersOf(cycle: CycleDetail): Map<string, EscalationView[]> {
  const elsewhere = isInvoice(cycle) ? OF_INVOICE_ERROR : OF_COMPENSATION;
  const ladders = new Map<string, EscalationView[]>();
  for (const rung of cycle.escalations.toSorted((one, other) => one.level - other.level)) {
    const key = JSON.stringify([rung.reason, rung.subject]);
    if (rung.open && !elsewhere.includes(rung.reason)) ladders.set(key, [rung, ...(ladders.get(key) ?? [])]);
  }
  return ladders;
}

export function OpenEscalations({ cycle }: { cycle: CycleDetail }) {
  const mayResolve = useMay('resolve');
  const ladders = laddersOf(cycle);
  return (
    ladders.size > 0 && (
      <section aria-label="Open escalations" className="grid gap-2">
        {[...ladders].map(
          ([key, [highest, ...lower]]) =>
            highest && (
              <Callout
                key={key}
                tone={highest.audience === 'partner' ? 'late' : 'error'}
                action={mayResolve && <Resolution cycle={cycle.id} escalation={highest} />}
              >
                <p className="font-medium text-ink">{escalationWords(cycle, highest)}</p>
                {[highest, ...lower].map(({ level, audience, at }) => (
                  <p key={`${level} ${at}`} className="mt-0.5 text-xs">
                    Escalated: {highest.reason} · Rung {level}, {AUDIENCES[audience]}, <Timestamp at={at} />
                  </p>
                ))}
              </Callout>
            ),
        )}
      </section>
    )
  );
}
