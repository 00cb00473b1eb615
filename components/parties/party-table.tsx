'use client';

import type { ListedParty } from '@/server/queries/parties';
import { useMay } from '../shell/providers';
import { Badge } from '../ui/badge';
import { Subject } from '../ui/cells';
import { type Column, Table } from '../ui/table';
import { href } from '../url';
import { ChangeSide } from './party-actions';

function Side({ party }: { party: ListedParty }) {
  const mayClaim = useMay('administer');
  if (party.ours) return <Badge tone="running">Us</Badge>;
  return mayClaim ? <ChangeSide {...party} /> : <span className="text-muted">Partner</span>;
}

const COLUMNS: Column<ListedParty>[] = [
  {
    title: 'Identifier',
    cell: ({ identifier }) => <Subject href={href('/parties/profile', { identifier })} name={identifier} />,
  },
  { title: 'Name', prose: true, cell: ({ name }) => name },
  {
    title: 'Also seen as',
    prose: true,
    cell: ({ aliases }) => aliases.length > 0 && <span className="reference text-muted">{aliases.join(', ')}</span>,
  },
  { title: 'Terms', cell: ({ hasProfile }) => (hasProfile ? 'Its own' : <span className="text-muted">Default</span>) },
  { title: 'Side', figure: true, cell: (party) => <Side party={party} /> },
];

export function PartyTable({ parties }: { parties: ListedParty[] }) {
  return <Table label="Partners" columns={COLUMNS} rows={parties} rowKey={({ identifier }) => identifier} />;
}
