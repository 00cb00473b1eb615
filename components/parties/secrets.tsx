import type { Saved } from '@/server/partners/save';
import { useWords } from '../language';
import { CopyButton } from '../ui/copy-button';
import { Callout } from '../ui/notice';
import { partyWords } from './words';

export type SavedPartners = { partners: Omit<Saved, 'partyId'>[]; ignoredColumns: string[] };

export function Secrets({ partners }: Pick<SavedPartners, 'partners'>) {
  const t = useWords(partyWords);
  return partners
    .flatMap(({ secrets }) => secrets)
    .map(({ webhook, secret }) => (
      <Callout key={secret} tone="late" action={<CopyButton text={secret} label={t('copySecret')} />}>
        {t('secretOnce', { webhook })} <span className="reference font-medium">{secret}</span>
      </Callout>
    ));
}
