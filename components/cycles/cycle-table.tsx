'use client';

import type { CycleSummary } from '@/server/queries/views';
import { formatMoney } from '../format';
import { Timestamp } from '../time/timestamp';
import { Clipped, PartyName, Subject } from '../ui/cells';
import { type Column, Table } from '../ui/table';
import { CycleStatus, NextStep } from './status';
import { cycleName, cycleNote, isInvoice, kindOf } from './words';

const COLUMNS: Column<CycleSummary>[] = [
  {
    title: 'Reference',
    cell: (cycle) => <Subject href={`/cycles/${cycle.id}`} name={cycleName(cycle)} test={cycle.test} />,
  },
  { title: 'State', cell: (cycle) => <CycleStatus cycle={cycle} /> },
  { title: 'Buyer', cell: ({ buyer, buyerName }) => <PartyName text={buyerName ?? buyer} /> },
  { title: 'Supplier', cell: ({ supplier, supplierName }) => <PartyName text={supplierName ?? supplier} /> },
  { title: 'Progress', cell: (cycle) => !isInvoice(cycle) && cycle.progress },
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

const KIND: Column<CycleSummary> = { title: 'Kind', cell: (cycle) => <Clipped text={kindOf(cycle)} /> };

export function CycleTable({ cycles }: { cycles: CycleSummary[] }) {
  const mixed = new Set(cycles.map((cycle) => kindOf(cycle))).size > 1;
  const columns = mixed ? COLUMNS.toSpliced(1, 0, KIND) : COLUMNS;
  return <Table label="Cycles" columns={columns} rows={cycles} rowKey={({ id }) => id} note={cycleNote} />;
}
