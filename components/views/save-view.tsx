'use client';

import { usePathname } from 'next/navigation';
import { saveViewAction } from '@/app/view-actions';
import { defineWords } from '@/server/words';
import { useWords } from '../language';
import { ActionDialog } from '../ui/action-dialog';
import { type Filters, refine } from '../url';

const words = defineWords({
  save: ['Save the view', 'Enregistrer la vue'],
  what: [
    'These filters and this order go in your menu. A view of the same name is replaced.',
    'Ces filtres et ce tri rejoignent votre menu. Une vue du même nom est remplacée.',
  ],
  name: ['Name', 'Nom'],
});

export function SaveView({ filters }: { filters: Filters }) {
  const t = useWords(words);
  const address = refine(usePathname(), filters, {});
  const name = (
    <label className="grid gap-1">
      <span className="font-medium">{t('name')}</span>
      <input name="name" required maxLength={60} autoComplete="off" className="field" />
    </label>
  );
  return (
    <span className="quiet-button-within">
      <ActionDialog
        label={t('save')}
        title={t('save')}
        fields={name}
        action={(_, form) => saveViewAction({ name: String(form.get('name')), address })}
      >
        {t('what')}
      </ActionDialog>
    </span>
  );
}
