import {
  addNoteAction,
  assignCycleAction,
  closeShortAction,
  postponeDeadlineAction,
  waiveStepAction,
} from '@/app/actions';
import type { CycleDetail } from '@/server/queries/views';
import { useMay } from '../shell/providers';
import { localZone } from '../time/clock';
import { Timestamp } from '../time/timestamp';
import { ActionDialog } from '../ui/action-dialog';
import { cycleName, stepWords } from './words';

function NewDeadline() {
  return (
    <label className="grid gap-1">
      <span className="font-medium">New deadline ({localZone()})</span>
      <input name="until" type="datetime-local" required className="field" />
    </label>
  );
}

function Assign({ cycle, assignees }: ChasingProps) {
  const choice = (
    <label className="grid gap-1">
      <span className="font-medium">Assignee</span>
      <select name="assignee" defaultValue={cycle.assignee ?? ''} className="field">
        <option value="">Nobody</option>
        {assignees.map((name) => (
          <option key={name} value={name}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
  return (
    <ActionDialog
      label="Assign"
      title={`Assign ${cycleName(cycle)}`}
      fields={choice}
      action={(_, form) => assignCycleAction({ cycle: cycle.id, assignee: String(form.get('assignee')) || null })}
    >
      While it is escalated, the assignee finds it under Cycles as theirs. They are not notified, and others can still
      act on it.
    </ActionDialog>
  );
}

function Deadline({ cycle }: { cycle: CycleDetail }) {
  const { id, actions, next } = cycle;
  if (!next) return null;
  const step = stepWords(cycle.process, next.step).toLowerCase();
  return (
    <>
      {actions.postpone && next.deadline && (
        <ActionDialog
          label="Postpone"
          title="Postpone the deadline"
          asks="Reason"
          fields={<NewDeadline />}
          action={(reason, form) =>
            postponeDeadlineAction({ cycle: id, reason, until: new Date(String(form.get('until'))).toISOString() })
          }
        >
          The deadline is now <Timestamp at={next.deadline} exact />. The escalations for missing it close, and
          reminders start again from the new one. The partner is not told.
        </ActionDialog>
      )}
      {actions.waive && (
        <ActionDialog
          label="Waive the step"
          title={`Go on without the ${step}`}
          asks="Reason"
          action={(reason) => waiveStepAction({ cycle: id, reason })}
        >
          The {step} is no longer awaited or chased, and the order becomes {actions.waive}. This cannot be undone, and
          the partner is not told.
        </ActionDialog>
      )}
      {actions['close-short'] && (
        <ActionDialog
          label="Close short"
          title={`Close ${cycleName(cycle)} short`}
          asks="Reason"
          action={(reason) => closeShortAction({ cycle: id, reason })}
        >
          What has been shipped is all that will come ({cycle.progress}). The order becomes {actions['close-short']},
          and only those goods are to be invoiced and paid. This cannot be undone, and the partner is not told.
        </ActionDialog>
      )}
    </>
  );
}

interface ChasingProps {
  cycle: CycleDetail;
  assignees: string[];
}

export function Chasing({ cycle, assignees }: ChasingProps) {
  const [mayNote, mayResolve] = [useMay('request'), useMay('resolve')];
  return (
    mayNote && (
      <div className="flex flex-wrap gap-2 px-4 py-3">
        <ActionDialog
          label="Add a note"
          title={`Add a note to ${cycleName(cycle)}`}
          asks="Note"
          action={(note) => addNoteAction({ cycle: cycle.id, note })}
        >
          It stays in the history for good, under your name, where every user can read it. The partner does not see it.
        </ActionDialog>
        {mayResolve && <Assign cycle={cycle} assignees={assignees} />}
        {mayResolve && <Deadline cycle={cycle} />}
      </div>
    )
  );
}
