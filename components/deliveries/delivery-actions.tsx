'use client';

import { confirmDeliveryAction, dropDeliveryAction, retryDeliveryAction } from '@/app/actions';
import type { Delivery } from '@/server/queries/deliveries';
import { ActionDialog } from '../ui/action-dialog';

export const isUndecided = ({ status }: Delivery): boolean => ['pending', 'parked', 'failed'].includes(status);

export function DeliveryActions({ delivery }: { delivery: Delivery }) {
  const { id, status, type, about, partner, destination, attempts } = delivery;
  const what = `${about ?? type} to ${partner ?? destination}`;
  return (
    <span className="inline-flex gap-2 text-left whitespace-normal">
      {status === 'parked' && (
        <ActionDialog label="Confirm" title={`Send ${what}`} action={() => confirmDeliveryAction({ delivery: id })}>
          The rejection goes to the partner through {destination}. It cannot be called back.
        </ActionDialog>
      )}
      {attempts.length > 0 && (
        <ActionDialog label="Retry" title={`Retry ${what}`} action={() => retryDeliveryAction({ delivery: id })}>
          It is tried again now, and the messages that wait behind it follow.
        </ActionDialog>
      )}
      <ActionDialog
        label="Drop"
        title={`Drop ${what}`}
        asks="Reason"
        action={(reason) => dropDeliveryAction({ delivery: id, reason })}
      >
        It will never be sent to {destination}, and the messages that wait behind it go on without it.
      </ActionDialog>
    </span>
  );
}
