'use client';

import type { CycleSummary } from '@/server/queries/views';
import { defineWords } from '@/server/words';
import { useFormat, useLanguage, useWords } from '../language';
import { Timestamp } from '../time/timestamp';
import { PartyName, Subject } from '../ui/cells';
import { type Column, Table } from '../ui/table';
import type { Filters } from '../url';
import { CycleStatus, NextStep } from './status';
import { cycleName, cycleNote, cycleProgress, kindOf } from './words';

const words = defineWords({
  cycles: ['Cycles', 'Cycles'],
  reference: ['Reference', 'Référence'],
  kind: ['Kind', 'Type'],
  state: ['State', 'État'],
  partner: ['Partner', 'Partenaire'],
  amount: ['Amount', 'Montant'],
  since: ['Since', 'Depuis'],
  next: ['Next', 'Suite'],
});

const partnerOf = (cycle: CycleSummary) =>
  cycle.side === 'supplier' ? (cycle.buyerName ?? cycle.buyer) : (cycle.supplierName ?? cycle.supplier);

interface CycleTableProps<Cycle> {
  cycles: Cycle[];
  /** With them, its headings sort the list. */
  filters?: Filters;
  /** Why a cycle is in this list. */
  why?(cycle: Cycle): string;
}

export function CycleTable<Cycle extends CycleSummary>({ cycles, filters, why }: CycleTableProps<Cycle>) {
  const [t, format, language] = [useWords(words), useFormat(), useLanguage()];
  const mixed = new Set(cycles.map((cycle) => kindOf(cycle, language))).size > 1;
  const columns: Column<CycleSummary>[] = [
    {
      title: t('reference'),
      cell: (cycle) => <Subject href={`/cycles/${cycle.id}`} name={cycleName(cycle)} test={cycle.test} />,
    },
    {
      title: t('kind'),
      cell: (cycle) => mixed && <span className="text-muted lg:whitespace-nowrap">{kindOf(cycle, language)}</span>,
    },
    { title: t('state'), sort: 'state', cell: (cycle) => <CycleStatus cycle={cycle} /> },
    {
      title: t('partner'),
      sort: 'partner',
      cell: (cycle) => partnerOf(cycle) && <PartyName text={partnerOf(cycle)} />,
    },
    {
      title: t('amount'),
      sort: '-amount',
      figure: true,
      cell: ({ amount, currency }) => amount && format.money(amount, currency),
    },
    { title: t('since'), sort: 'since', cell: ({ since }) => <Timestamp at={since} /> },
    { title: t('next'), sort: 'deadline', cell: (cycle) => cycle.next && <NextStep cycle={cycle} /> },
  ];
  const note = (cycle: Cycle) =>
    [why?.(cycle), cycleProgress(cycle, language), cycleNote(cycle, language)].filter(Boolean).join(' · ');
  return (
    <Table label={t('cycles')} columns={columns} rows={cycles} rowKey={({ id }) => id} note={note} filters={filters} />
  );
}
