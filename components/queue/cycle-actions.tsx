// The ways out that a queued cycle's row offers, whatever its process.
import {
  moveCycleAction,
  postponeDeadlineAction,
  resolveEscalationAction,
  resolveInvoiceAction,
  retryStepAction,
} from '@/app/actions';
import { capitalised } from '@/server/processes/vocabularies';
import type { OpenEscalation, QueuedCycle } from '@/server/queries/queue/views';
import { defineWords } from '@/server/words';
import { cycleName, escalationWords } from '../cycles/words';
import { useLanguage, useWords } from '../language';
import { Timestamp } from '../time/timestamp';
import { ActionDialog } from '../ui/action-dialog';
import { Approval } from './approval';
import { DeadlineField, deadlineIn } from './fields';

const words = defineWords({
  reason: ['Reason', 'Motif'],
  title: ['{label}: {name}', '{label} : {name}'],
  retry: ['Retry', 'Réessayer'],
  accept: ['Accept', 'Accepter'],
  degrade: ['Degrade', 'Dégrader'],
  reject: ['Reject', 'Rejeter'],
  approve: ['Approve', 'Approuver'],
  refuse: ['Refuse', 'Refuser'],
  dispute: ['Dispute', 'Contester'],
  resolve: ['Resolve', 'Clore'],
  postpone: ['Postpone', 'Reporter'],
  retrying: [
    'The step that failed is taken again. If its cause is still there, it fails again.',
    'L’étape en échec est rejouée. Si la cause demeure, elle échouera de nouveau.',
  ],
  accepting: [
    'It passes this check as it is, and goes on towards payment. A rejection that was delivered is not taken back.',
    'Le contrôle est passé en l’état, en vue du paiement. Un rejet déjà envoyé n’est pas retiré.',
  ],
  degrading: [
    'It goes on without the codes that could not be found, and is marked so.',
    'Le traitement se poursuit sans les codes introuvables, avec une mention en ce sens.',
  ],
  rejecting: [
    'It is rejected for good, and archived with its history. This cannot be undone, and nothing more is sent.',
    'Le rejet est définitif, et archivé avec son historique. C’est irréversible, et rien de plus n’est envoyé.',
  ],
  moving: ['The cycle becomes {state}.', 'Le cycle passe à l’état {state}.'],
  resolving: [
    'This closes the escalation, and keeps your reason in the history. Nothing is sent to the partner.',
    'L’escalade est close et votre motif reste dans l’historique. Rien n’est envoyé au partenaire.',
  ],
  deciding: [
    'Your decision takes effect at once, and stays in the history with your reason.',
    'Votre décision prend effet aussitôt, et reste dans l’historique avec votre motif.',
  ],
  postponing: [
    'The deadline is now <time></time>. The escalations for missing it close, and reminders start again from the new one. The partner is not told.',
    'L’échéance actuelle est le <time></time>. Les escalades pour retard sont closes et les relances repartent de la nouvelle date. Le partenaire n’est pas prévenu.',
  ],
});

const WAYS = [
  ['retry', 'retrying'],
  ['degrade', 'degrading'],
  ['accept', 'accepting'],
  ['reject', 'rejecting'],
] as const;

interface Props {
  cycle: QueuedCycle;
  seen: number;
}

function useDialog({ cycle, seen }: Props) {
  const t = useWords(words);
  const dialog = (label: string) => ({
    label,
    seen,
    asks: t('reason'),
    title: t('title', { label, name: cycleName(cycle) }),
  });
  return { t, dialog };
}

/** A process's own ways where it has them, and else the steps that its definition allows. */
function WaysOut(props: Props) {
  const { t, dialog } = useDialog(props);
  const { id: cycle, actions, moves } = props.cycle;
  const ways = WAYS.filter(([way]) => actions[way]);
  if (ways.length > 0) {
    return ways.map(([way, consequences]) => (
      <ActionDialog
        key={way}
        {...dialog(t(way))}
        action={(reason, _, seen) => resolveInvoiceAction({ cycle, way, reason, seen })}
      >
        {t(consequences)}
      </ActionDialog>
    ));
  }
  return moves.map(({ event, to }) => (
    <ActionDialog
      key={event}
      {...dialog(capitalised(event))}
      action={(reason, _, seen) => moveCycleAction({ cycle, event, reason, seen })}
    >
      {t('moving', { state: to })}
    </ActionDialog>
  ));
}

function Resolution({ escalation, ...props }: Props & { escalation: OpenEscalation }) {
  const { t, dialog } = useDialog(props);
  const { reason, subject, decisions } = escalation;
  const about = escalationWords(props.cycle, escalation, useLanguage()) ?? reason;
  return (decisions.length > 0 ? decisions : [undefined]).map((decision) => (
    <ActionDialog
      key={`${reason} ${subject} ${decision}`}
      {...dialog(t(decision ?? 'resolve'))}
      primary={decision === 'approve'}
      action={(note, _, seen) =>
        resolveEscalationAction({ cycle: props.cycle.id, reason, subject, decision, note, seen })
      }
    >
      <span className="mb-1 block text-ink">{about}</span> {t(decision ? 'deciding' : 'resolving')}
    </ActionDialog>
  ));
}

function Postponement({ deadline, ...props }: Props & { deadline: string }) {
  const { t, dialog } = useDialog(props);
  return (
    <ActionDialog
      {...dialog(t('postpone'))}
      fields={<DeadlineField />}
      action={(reason, form, seen) =>
        postponeDeadlineAction({ cycle: props.cycle.id, until: deadlineIn(form), reason, seen })
      }
    >
      {t.rich('postponing', { time: () => <Timestamp at={deadline} exact /> })}
    </ActionDialog>
  );
}

export function CycleActions(props: Props) {
  const { t, dialog } = useDialog(props);
  const { cycle, seen } = props;
  const { compensation, escalations, next } = cycle;
  if (compensation?.status === 'awaiting-approval')
    return <Approval name={cycleName(cycle)} seen={seen} compensation={compensation} />;
  const asked = escalations.find(({ decisions }) => decisions.includes('approve'));
  if (asked) return <Resolution {...props} escalation={asked} />;
  if (compensation) {
    const step = compensation.steps.findIndex(({ status }) => status === 'failed') + 1;
    return (
      <ActionDialog
        {...dialog(t('retry'))}
        action={(reason, _, seen) => retryStepAction({ compensation: compensation.id, step, reason, seen })}
      >
        {t('retrying')}
      </ActionDialog>
    );
  }
  const hasWayOut = cycle.moves.length > 0 || WAYS.some(([way]) => cycle.actions[way]);
  if (cycle.phase === 'error' && hasWayOut) return <WaysOut {...props} />;
  const [first] = escalations;
  const deadline = cycle.actions.postpone && !first?.decisions.length && next?.deadline;
  return (
    <>
      {deadline && <Postponement {...props} deadline={deadline} />}
      {first && <Resolution {...props} escalation={first} />}
    </>
  );
}
