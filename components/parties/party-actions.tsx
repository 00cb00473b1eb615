'use client';

import { disclaimPartyAction, removeProfileAction } from '@/app/(console)/parties/actions';
import { claimIdentifiersAction } from '@/app/actions';
import type { Partner } from '@/server/queries/partners';
import { useMay } from '../shell/providers';
import { ActionDialog } from '../ui/action-dialog';

export function ChangeSide({ identifier, name, ours }: Pick<Partner, 'identifier' | 'name' | 'ours'>) {
  if (!useMay('administer')) return null;
  return ours ? (
    <ActionDialog
      label="This is not us"
      title={`Mark ${name ?? identifier} as a partner`}
      action={() => disclaimPartyAction({ identifier })}
    >
      New documents from {identifier} will no longer count as ours, and its orders in flight will change sides.
    </ActionDialog>
  ) : (
    <ActionDialog
      label="This is us"
      title={`Mark ${name ?? identifier} as us`}
      action={() => claimIdentifiersAction({ identifiers: [identifier] })}
    >
      Documents from {identifier} will count as ours, and its cycles will be shown from its side. This can be undone on
      its page.
    </ActionDialog>
  );
}

export function RemoveProfile({ identifier, version }: Pick<Partner, 'identifier' | 'version'>) {
  if (!useMay('resolve')) return null;
  return (
    <ActionDialog
      label="Remove the profile"
      title={`Remove the profile of ${identifier}`}
      action={() => removeProfileAction({ identifier, version })}
    >
      Its orders go back to the default terms, and nothing more is delivered to it. Its aliases and cycles stay.
    </ActionDialog>
  );
}
