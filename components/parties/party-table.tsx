'use client';

import type { ListedParty } from '@/server/queries/views';
import { useWords } from '../language';
import { useMay } from '../shell/providers';
import { Badge } from '../ui/badge';
import { Subject } from '../ui/cells';
import { type Column, Table } from '../ui/table';
import { href } from '../url';
import { ChangeSide } from './party-actions';
import { partyWords } from './words';

function Side({ party }: { party: ListedParty }) {
  const t = useWords(partyWords);
  const mayClaim = useMay('administer');
  if (party.ours) return <Badge tone="running">{t('us')}</Badge>;
  return mayClaim ? (
    <span className="quiet-button-within">
      <ChangeSide {...party} />
    </span>
  ) : (
    <span className="text-muted">{t('partner')}</span>
  );
}

export function PartyTable({ parties }: { parties: ListedParty[] }) {
  const t = useWords(partyWords);
  const columns: Column<ListedParty>[] = [
    {
      title: t('identifier'),
      cell: ({ identifier }) => <Subject href={href('/parties/profile', { identifier })} name={identifier} />,
    },
    { title: t('name'), prose: true, cell: ({ name }) => name },
    {
      title: t('alsoSeen'),
      prose: true,
      cell: ({ aliases }) => aliases.length > 0 && <span className="reference text-muted">{aliases.join(', ')}</span>,
    },
    {
      title: t('terms'),
      cell: ({ hasProfile }) => (hasProfile ? t('own') : <span className="text-muted">{t('default')}</span>),
    },
    { title: t('side'), figure: true, cell: (party) => <Side party={party} /> },
  ];

  return <Table label={t('partners')} columns={columns} rows={parties} rowKey={({ identifier }) => identifier} />;
}
