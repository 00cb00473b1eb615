import { useRouter } from 'next/navigation';
import { useState } from 'react';
import { BULK_ACTIONS, type BulkAction, type BulkPreview } from '@/server/queries/queue/views';
import { defineWords } from '@/server/words';
import { useWords } from '../../language';
import { postJson } from '../../live/api';
import { ActionForm } from '../../ui/action-dialog';
import { Dialog } from '../../ui/dialog';
import { Failure } from '../../ui/failure';
import { outcomeOf, useAction } from '../../ui/use-action';
import { AssigneeField, assigneeIn, DeadlineField, deadlineIn } from '../fields';
import { fitIn, Preview } from './bulk-preview';
import type { Selection } from './use-selection';
import { bulkWords } from './words';

const words = defineWords({
  label: ['Selection', 'Sélection'],
  count: ['{count, number} selected', '{count, plural, one {# sélectionné} other {# sélectionnés}}'],
  all: ['Select all {count, number}', 'Tout sélectionner ({count, number})'],
  clear: ['Clear', 'Désélectionner'],
  frozen: [
    'The selection is frozen: what joins the queue now is left alone, and what someone else changes first is skipped.',
    'La sélection est figée : ce qui arrive maintenant n’est pas touché, et ce qu’un autre modifie avant est ignoré.',
  ],
});

interface Draft {
  bulk: string;
  choice: { action: BulkAction; except?: string[] };
  preview: BulkPreview;
}

function Confirmation({ draft: { bulk, choice, preview }, close }: { draft: Draft; close(): void }) {
  const [t, shared, router] = [useWords(words), useWords(bulkWords), useRouter()];
  const { action } = choice;
  if (fitIn(preview) === 0) return <Preview action={action} preview={preview} />;

  async function start(reason: string, form: FormData) {
    const until = action === 'postpone' ? deadlineIn(form) : undefined;
    const assignee = action === 'assign' ? assigneeIn(form) : undefined;
    await postJson(`/bulk/${bulk}/start`, { ...choice, reason, until, assignee });
    router.push(`/bulk/${bulk}`);
  }

  return (
    <ActionForm
      label={shared(action)}
      asks={shared('reason')}
      close={close}
      action={(reason, form) => outcomeOf(start(reason, form))}
      fields={
        <>
          <Preview action={action} preview={preview} />
          {action === 'postpone' && <DeadlineField />}
          {action === 'assign' && <AssigneeField />}
        </>
      }
    >
      {t('frozen')}
    </ActionForm>
  );
}

export function BulkBar({ selection, matching }: { selection: Selection; matching: number }) {
  const [t, shared] = [useWords(words), useWords(bulkWords)];
  const [draft, setDraft] = useState<Draft>();
  const { run, pending, failure } = useAction();
  const { count, all } = selection;
  if (count === 0 && !all) return null;

  async function prepare(action: BulkAction) {
    const { bulk, except } = await selection.freeze();
    const choice = { action, except };
    setDraft({ bulk, choice, preview: await postJson<BulkPreview>(`/bulk/${bulk}/preview`, choice) });
  }

  const close = () => setDraft(undefined);
  return (
    <section
      aria-label={t('label')}
      aria-busy={pending}
      className="card sticky bottom-3 z-3 mx-auto flex max-w-full flex-wrap items-center justify-center gap-x-2 gap-y-2 border-edge px-4 py-2.5 shadow-xl"
    >
      <span role="status" className="font-medium tabular-nums">
        {t('count', { count })}
      </span>
      {!all && count < matching && (
        <button type="button" className="link px-1" onClick={() => run(() => outcomeOf(selection.selectAll()))}>
          {t('all', { count: matching })}
        </button>
      )}
      <button type="button" className="button button-quiet" onClick={selection.clear}>
        {t('clear')}
      </button>
      <div className="flex flex-wrap justify-center gap-1.5">
        {BULK_ACTIONS.map((action) => (
          <button
            key={action}
            type="button"
            aria-haspopup="dialog"
            className="button max-sm:px-2.5"
            disabled={count === 0}
            onClick={() => pending || run(() => outcomeOf(prepare(action)))}
          >
            {shared(action)}
          </button>
        ))}
      </div>
      <Failure message={failure} />
      <Dialog
        title={draft ? shared('title', { action: shared(draft.choice.action), count: draft.preview.total }) : ''}
        open={draft !== undefined}
        onClose={close}
      >
        {draft && <Confirmation draft={draft} close={close} />}
      </Dialog>
    </section>
  );
}
