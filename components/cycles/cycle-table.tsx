'use client';

import type { CycleSummary } from '@/server/queries/views';
import { formatMoney } from '../format';
import { Timestamp } from '../time/timestamp';
import { Clipped, PartyName, Subject } from '../ui/cells';
import { type Column, Table } from '../ui/table';
import { CycleStatus, NextStep } from './status';
import { cycleName } from './words';

const COLUMNS: Column<CycleSummary>[] = [
  {
    title: 'Reference',
    cell: (cycle) => <Subject href={`/cycles/${cycle.id}`} name={cycleName(cycle)} test={cycle.test} />,
  },
  { title: 'State', cell: (cycle) => <CycleStatus cycle={cycle} /> },
  { title: 'Buyer', cell: ({ buyer, buyerName }) => <PartyName text={buyerName ?? buyer} /> },
  { title: 'Supplier', cell: ({ supplier, supplierName }) => <PartyName text={supplierName ?? supplier} /> },
  { title: 'Progress', cell: ({ progress }) => progress },
  { title: 'Amount', figure: true, cell: ({ amount, currency }) => amount && formatMoney(amount, currency) },
  { title: 'Since', cell: ({ since }) => <Timestamp at={since} /> },
  {
    title: 'Next',
    cell: (cycle) =>
      cycle.next && (
        <span className="xl:whitespace-nowrap">
          <NextStep cycle={cycle} />
        </span>
      ),
  },
];

const PROCESS: Column<CycleSummary> = { title: 'Process', cell: ({ process }) => <Clipped text={process} /> };

export function CycleTable({ cycles }: { cycles: CycleSummary[] }) {
  const mixed = cycles.some(({ process }) => process !== cycles[0]?.process);
  const columns = mixed ? COLUMNS.toSpliced(1, 0, PROCESS) : COLUMNS;
  return <Table label="Cycles" columns={columns} rows={cycles} rowKey={({ id }) => id} />;
}
