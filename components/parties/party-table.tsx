'use client';

import { claimIdentifiersAction } from '@/app/actions';
import type { PartyView } from '@/server/queries/views';
import { useMay } from '../shell/providers';
import { ActionDialog } from '../ui/action-dialog';
import { Badge } from '../ui/badge';
import { Clipped } from '../ui/cells';
import { type Column, Table } from '../ui/table';

function Side({ party: { identifier, name, ours } }: { party: PartyView }) {
  const mayClaim = useMay('administer');
  if (ours) return <Badge tone="running">Us</Badge>;
  if (!mayClaim) return <span className="text-muted">Partner</span>;
  return (
    <ActionDialog
      label="This is us"
      title={`Mark ${name ?? identifier} as us`}
      action={() => claimIdentifiersAction({ identifiers: [identifier] })}
    >
      Documents from {identifier} will count as ours, and its cycles will be shown from its side. To undo this, remove
      it from us.identifiers in edicycle.yaml.
    </ActionDialog>
  );
}

const COLUMNS: Column<PartyView>[] = [
  { title: 'Identifier', cell: ({ identifier }) => <Clipped text={identifier} className="reference font-medium" /> },
  { title: 'Name', prose: true, cell: ({ name }) => name },
  {
    title: 'Also seen as',
    prose: true,
    cell: ({ aliases }) => aliases.length > 0 && <span className="reference text-muted">{aliases.join(', ')}</span>,
  },
  { title: 'Side', figure: true, cell: (party) => <Side party={party} /> },
];

export function PartyTable({ parties }: { parties: PartyView[] }) {
  return <Table label="Parties" columns={COLUMNS} rows={parties} rowKey={({ identifier }) => identifier} />;
}
