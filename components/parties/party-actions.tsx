'use client';

import { disclaimPartyAction, removeProfileAction } from '@/app/(console)/parties/actions';
import { claimIdentifiersAction } from '@/app/actions';
import type { Partner } from '@/server/queries/partners';
import { useWords } from '../language';
import { useMay } from '../shell/providers';
import { ActionDialog } from '../ui/action-dialog';
import { partyWords } from './words';

export function ChangeSide({ identifier, name, ours }: Pick<Partner, 'identifier' | 'name' | 'ours'>) {
  const t = useWords(partyWords);
  if (!useMay('administer')) return null;
  return ours ? (
    <ActionDialog
      label={t('notUs')}
      title={t('markPartner', { name: name ?? identifier })}
      action={() => disclaimPartyAction({ identifier })}
    >
      {t('markPartnerDoes', { identifier })}
    </ActionDialog>
  ) : (
    <ActionDialog
      label={t('isUs')}
      title={t('markUs', { name: name ?? identifier })}
      action={() => claimIdentifiersAction({ identifiers: [identifier] })}
    >
      {t('markUsDoes', { identifier })}
    </ActionDialog>
  );
}

export function RemoveProfile({ identifier, version }: Pick<Partner, 'identifier' | 'version'>) {
  const t = useWords(partyWords);
  if (!useMay('resolve')) return null;
  return (
    <ActionDialog
      label={t('remove')}
      title={t('removeOf', { identifier })}
      action={() => removeProfileAction({ identifier, version })}
    >
      {t('removeDoes')}
    </ActionDialog>
  );
}
