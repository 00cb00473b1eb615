'use client';

import { dismissFileAction } from '@/app/(console)/inbox/actions';
import { commonWords } from '../cycles/common-words';
import { useWords } from '../language';
import { useMay } from '../shell/providers';
import { ActionDialog } from '../ui/action-dialog';
import { fileWords } from './words';

export function DismissFile({ id, name }: { id: string; name: string }) {
  const [t, common] = [useWords(fileWords), useWords(commonWords)];
  return (
    useMay('resolve') && (
      <ActionDialog
        label={t('dismiss')}
        title={`${t('dismiss')} ${name}`}
        asks={common('reason')}
        action={(reason) => dismissFileAction({ file: id, reason })}
      >
        {t('dismissing')}
      </ActionDialog>
    )
  );
}
