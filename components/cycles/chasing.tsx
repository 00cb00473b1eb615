import { assignCycleAction, moveCycleAction, postponeDeadlineAction } from '@/app/actions';
import { defineWords } from '@/server/words';
import { useWords } from '../language';
import { useMay } from '../shell/providers';
import { localZone } from '../time/clock';
import { Timestamp } from '../time/timestamp';
import { ActionDialog } from '../ui/action-dialog';
import { commonWords } from './common-words';
import { PANELS, type PanelProps } from './panels';
import { cycleName } from './words';

const words = defineWords({
  assign: ['Assign', 'Attribuer'],
  assignTitle: ['Assign {name}', 'Attribuer {name}'],
  assignee: ['Assignee', 'Responsable'],
  nobody: ['Nobody', 'Personne'],
  assigning: [
    'While it needs a person, the assignee finds it in the work queue as theirs. They are not notified, and others can still act on it.',
    'Tant qu’il demande une intervention, le responsable le retrouve parmi les siens dans la file de travail. Il n’est pas prévenu, et d’autres peuvent toujours agir.',
  ],
  postpone: ['Postpone', 'Reporter'],
  postponeTitle: ['Postpone the deadline', 'Reporter l’échéance'],
  until: ['New deadline ({zone})', 'Nouvelle échéance ({zone})'],
  postponing: [
    'The deadline is now <time></time>. The escalations for missing it close, and reminders start again from the new one. The partner is not told.',
    'L’échéance actuelle est le <time></time>. Les escalades pour ce retard sont closes, et les relances repartent de la nouvelle. Le partenaire n’en est pas informé.',
  ],
  moving: [
    'The cycle takes the step “{event}”, on your word, and becomes {state}.',
    'Le cycle franchit l’étape « {event} », sur votre décision, et passe à {state}.',
  ],
});

function NewDeadline() {
  return (
    <label className="grid gap-1">
      <span className="font-medium">{useWords(words)('until', { zone: localZone() })}</span>
      <input name="until" type="datetime-local" required className="field" />
    </label>
  );
}

/** What an operator can do with a cycle of any process. */
export function Chasing({ cycle, assignees }: PanelProps & { assignees: string[] }) {
  const [t, common] = [useWords(words), useWords(commonWords)];
  const { id, version, actions } = cycle;
  const deadline = cycle.next?.deadline;
  if (!useMay('resolve')) return null;
  const choice = (
    <label className="grid gap-1">
      <span className="font-medium">{t('assignee')}</span>
      <select name="assignee" defaultValue={cycle.assignee ?? ''} className="field">
        <option value="">{t('nobody')}</option>
        {assignees.map((name) => (
          <option key={name} value={name}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
  return (
    <>
      {!PANELS.has(cycle.process) &&
        cycle.moves.map(({ event, to }) => (
          <ActionDialog
            key={event}
            label={`${event} → ${to}`}
            title={common('about', { action: event, name: cycleName(cycle) })}
            asks={common('reason')}
            seen={version}
            action={(reason, _, seen) => moveCycleAction({ cycle: id, event, reason, seen })}
          >
            {t('moving', { event, state: to })}
          </ActionDialog>
        ))}
      <ActionDialog
        label={t('assign')}
        title={t('assignTitle', { name: cycleName(cycle) })}
        fields={choice}
        seen={version}
        action={(_, form, seen) =>
          assignCycleAction({ cycle: id, assignee: String(form.get('assignee')) || null, seen })
        }
      >
        {t('assigning')}
      </ActionDialog>
      {actions.postpone && deadline && (
        <ActionDialog
          label={t('postpone')}
          title={t('postponeTitle')}
          asks={common('reason')}
          fields={<NewDeadline />}
          seen={version}
          action={(reason, form, seen) =>
            postponeDeadlineAction({
              cycle: id,
              reason,
              seen,
              until: new Date(String(form.get('until'))).toISOString(),
            })
          }
        >
          {t.rich('postponing', { time: () => <Timestamp at={deadline} exact /> })}
        </ActionDialog>
      )}
    </>
  );
}
