import type { CycleDetail, CycleSummary } from '@/server/queries/views';
import { formatMoney, sentenceCase } from '../format';
import { Subject } from '../ui/cells';
import { Section } from '../ui/layout';
import { type Column, Table } from '../ui/table';
import { CycleStatus, NextStep } from './status';
import { cycleName, cycleNote, isInvoice } from './words';

/** An invoice's orders, or an order's invoices. */
export function Related({ cycle }: { cycle: CycleDetail }) {
  const title = isInvoice(cycle) ? 'Orders' : 'Invoices';
  const columns: Column<CycleSummary>[] = [
    {
      title: 'Reference',
      cell: (other) => <Subject href={`/cycles/${other.id}`} name={cycleName(other)} test={other.test} />,
    },
    { title: 'State', cell: (other) => <CycleStatus cycle={other} /> },
    { title: 'Match', cell: ({ id }) => sentenceCase(cycle.links?.find((link) => link.cycle === id)?.note ?? '') },
    { title: 'Amount', figure: true, cell: ({ amount, currency }) => amount && formatMoney(amount, currency) },
    { title: 'Next', cell: (other) => other.next && <NextStep cycle={other} /> },
  ];
  return (
    cycle.related.length > 0 && (
      <Section title={title}>
        <Table label={title} columns={columns} rows={cycle.related} rowKey={({ id }) => id} note={cycleNote} />
      </Section>
    )
  );
}
