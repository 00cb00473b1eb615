import { use } from 'react';
import { approveCompensationAction, refuseCompensationAction } from '@/app/actions';
import type { CompensationView } from '@/server/queries/views';
import { defineWords } from '@/server/words';
import { undoingWords } from '../cycles/compensation/words';
import { useFormat, useLanguage, useWords } from '../language';
import { ActionDialog } from '../ui/action-dialog';
import { PeopleContext } from './fields';

const words = defineWords({
  asked: ['{name} asks to cancel it: “{reason}”', '{name} demande son annulation : « {reason} »'],
  due: ['It is to be cancelled: “{reason}”', 'Son annulation est demandée : « {reason} »'],
  yours: ['You asked, so someone else must rule.', 'C’est votre demande : un autre doit trancher.'],
  reason: ['Reason', 'Motif'],
  approve: ['Approve', 'Approuver'],
  approveTitle: ['Approve the cancellation of {name}', 'Approuver l’annulation de {name}'],
  approving: [
    'The first step is issued at once, and each further one when the one before it is done. This cannot be undone.',
    'La première étape part aussitôt, et chacune des suivantes quand la précédente est faite. C’est irréversible.',
  ],
  refuse: ['Refuse', 'Refuser'],
  refuseTitle: ['Refuse the cancellation of {name}', 'Refuser l’annulation de {name}'],
  refusing: [
    'No step is taken and nothing is sent. The cycle goes on as it is.',
    'Aucune étape n’est exécutée et rien n’est envoyé. Le cycle suit son cours.',
  ],
  steps: ['Steps', 'Étapes'],
  more: ['and {count, number} more', 'et {count, number} de plus'],
});

const FIRST_LINES = 3;

export function CancellationRequest({ compensation: { requestedBy, reason } }: { compensation: CompensationView }) {
  const t = useWords(words);
  return requestedBy ? t('asked', { name: requestedBy, reason }) : t('due', { reason });
}

function Plan({ steps }: Pick<CompensationView, 'steps'>) {
  const [t, format, language] = [useWords(words), useFormat(), useLanguage()];
  return (
    <ol aria-label={t('steps')} className="grid list-decimal gap-1.5 rounded-md bg-sunken py-2.5 pr-3 pl-8">
      {steps.map(({ action, undoes, amount, currency, lines }) => (
        <li key={`${action} ${undoes}`} className="wrap-anywhere">
          <span className="font-medium">{undoingWords(action, language)}</span>{' '}
          <span className="reference">{undoes}</span>{' '}
          {amount && <span className="whitespace-nowrap tabular-nums">{format.money(amount, currency)}</span>}
          <span className="block text-xs text-muted">
            {lines
              .slice(0, FIRST_LINES)
              .map(({ quantity, items, description }) =>
                [quantity && `${format.decimal(quantity)} ×`, description ?? items[0]].filter(Boolean).join(' '),
              )
              .join(', ')}{' '}
            {lines.length > FIRST_LINES && t('more', { count: lines.length - FIRST_LINES })}
          </span>
        </li>
      ))}
    </ol>
  );
}

export function Approval({ name, seen, compensation }: { name: string; seen: number; compensation: CompensationView }) {
  const t = useWords(words);
  const { id, plan, steps, requestedById } = compensation;
  if (requestedById === use(PeopleContext).me.id) return <span className="text-xs text-muted">{t('yours')}</span>;
  const request = (
    <span className="mb-1 block text-ink">
      <CancellationRequest compensation={compensation} />
    </span>
  );
  const shared = { seen, asks: t('reason'), fields: <Plan steps={steps} /> };
  return (
    <>
      <ActionDialog
        {...shared}
        label={t('refuse')}
        title={t('refuseTitle', { name })}
        action={(reason, _, seen) => refuseCompensationAction({ compensation: id, plan, reason, seen })}
      >
        {request} {t('refusing')}
      </ActionDialog>
      <ActionDialog
        {...shared}
        primary
        label={t('approve')}
        title={t('approveTitle', { name })}
        action={(reason, _, seen) => approveCompensationAction({ compensation: id, plan, reason, seen })}
      >
        {request} {t('approving')}
      </ActionDialog>
    </>
  );
}
