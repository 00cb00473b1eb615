'use client';

import { confirmDeliveryAction, dropDeliveryAction, retryDeliveryAction } from '@/app/actions';
import type { Delivery } from '@/server/queries/deliveries';
import { defineWords } from '@/server/words';
import { useWords } from '../language';
import { ActionDialog } from '../ui/action-dialog';

const words = defineWords({
  what: ['{message} to {receiver}', '{message} vers {receiver}'],
  confirm: ['Confirm', 'Confirmer'],
  send: ['Send', 'Envoyer'],
  confirming: [
    'The rejection goes to the partner through {destination}. It cannot be called back.',
    'Le rejet part chez le partenaire par {destination}. Il ne pourra pas être rappelé.',
  ],
  retry: ['Retry', 'Réessayer'],
  retrying: [
    'It is tried again now, and the messages that wait behind it follow.',
    'L’envoi est retenté tout de suite, suivi des messages qui attendent derrière lui.',
  ],
  drop: ['Drop', 'Abandonner'],
  dropping: [
    'It will never be sent to {destination}, and the messages that wait behind it go on without it.',
    'Il ne sera jamais envoyé à {destination}, et les messages qui attendent derrière lui partent sans lui.',
  ],
  reason: ['Reason', 'Motif'],
});

export const isUndecided = ({ status }: Delivery): boolean => ['pending', 'parked', 'failed'].includes(status);

export function DeliveryActions({ delivery }: { delivery: Delivery }) {
  const t = useWords(words);
  const { id, version, status, type, about, partner, partnerName, destination, attempts } = delivery;
  const what = t('what', { message: about ?? type, receiver: partnerName ?? partner ?? destination });
  return (
    <>
      {status === 'parked' && (
        <ActionDialog
          label={t('confirm')}
          title={`${t('send')} ${what}`}
          seen={version}
          action={(_, __, seen) => confirmDeliveryAction({ delivery: id, seen })}
        >
          {t('confirming', { destination })}
        </ActionDialog>
      )}
      {attempts.length > 0 && (
        <ActionDialog
          label={t('retry')}
          title={`${t('retry')} ${what}`}
          seen={version}
          action={(_, __, seen) => retryDeliveryAction({ delivery: id, seen })}
        >
          {t('retrying')}
        </ActionDialog>
      )}
      <ActionDialog
        label={t('drop')}
        title={`${t('drop')} ${what}`}
        asks={t('reason')}
        seen={version}
        action={(reason, _, seen) => dropDeliveryAction({ delivery: id, reason, seen })}
      >
        {t('dropping', { destination })}
      </ActionDialog>
    </>
  );
}
