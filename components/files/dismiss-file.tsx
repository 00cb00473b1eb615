'use client';

import { dismissFileAction } from '@/app/(console)/inbox/actions';
import { useMay } from '../shell/providers';
import { ActionDialog } from '../ui/action-dialog';

export function DismissFile({ id, name }: { id: string; name: string }) {
  return (
    useMay('resolve') && (
      <ActionDialog
        label="Dismiss"
        title={`Dismiss ${name}`}
        asks="Reason"
        action={(reason) => dismissFileAction({ file: id, reason })}
      >
        It stops asking for attention. Its bytes are kept.
      </ActionDialog>
    )
  );
}
