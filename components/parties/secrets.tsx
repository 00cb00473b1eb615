import type { Saved } from '@/server/partners/save';
import { CopyButton } from '../ui/copy-button';
import { Callout } from '../ui/notice';

export type SavedPartners = { partners: Omit<Saved, 'partyId'>[]; ignoredColumns: string[] };

export function Secrets({ partners }: Pick<SavedPartners, 'partners'>) {
  return partners
    .flatMap(({ secrets }) => secrets)
    .map(({ webhook, secret }) => (
      <Callout key={secret} tone="late" action={<CopyButton text={secret} label="Copy the secret" />}>
        The secret for {webhook} is shown only now: <span className="reference font-medium">{secret}</span>
      </Callout>
    ));
}
