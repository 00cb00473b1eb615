import { createContext, use } from 'react';
import { defineWords } from '@/server/words';
import { useWords } from '../language';
import { localZone } from '../time/clock';

const words = defineWords({
  assignee: ['Assignee', 'Responsable'],
  nobody: ['Nobody', 'Personne'],
  me: ['{name} (me)', '{name} (moi)'],
  until: ['New deadline ({zone})', 'Nouvelle échéance ({zone})'],
});

export interface People {
  me: { id: number; name: string };
  /** Those who can be given an item. */
  assignees: string[];
}

export const PeopleContext = createContext<People>({ me: { id: 0, name: '' }, assignees: [] });

export function AssigneeField({ current }: { current?: string | null }) {
  const t = useWords(words);
  const { me, assignees } = use(PeopleContext);
  return (
    <label className="grid gap-1">
      <span className="font-medium">{t('assignee')}</span>
      <select name="assignee" defaultValue={current ?? me.name} className="field">
        <option value="">{t('nobody')}</option>
        {assignees.map((name) => (
          <option key={name} value={name}>
            {name === me.name ? t('me', { name }) : name}
          </option>
        ))}
      </select>
    </label>
  );
}

export const assigneeIn = (form: FormData): string | null => String(form.get('assignee')) || null;

export function DeadlineField() {
  return (
    <label className="grid gap-1">
      <span className="font-medium">{useWords(words)('until', { zone: localZone() })}</span>
      <input name="until" type="datetime-local" required max="9999-12-31T23:59" className="field" />
    </label>
  );
}

export const deadlineIn = (form: FormData): string => new Date(String(form.get('until'))).toISOString();
