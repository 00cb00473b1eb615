import Big from 'big.js';
import type { Totals } from '@/server/processes/types';
import type { ComparedLine, Stage } from '@/server/queries/cycle-lines';
import { defineWords } from '@/server/words';
import { useFormat, useWords } from '../language';
import { Badge } from '../ui/badge';
import { Clipped } from '../ui/cells';
import { Facts, Section } from '../ui/layout';
import { Link } from '../ui/link';
import { PageSteps } from '../ui/page-steps';
import { type Column, Table } from '../ui/table';
import { type Filters, href } from '../url';
import type { PanelProps } from './panels';

const words = defineWords({
  title: ['Ledger', 'Suivi des lignes'],
  lines: ['Lines', 'Lignes'],
  linePages: ['Pages of lines', 'Pages de lignes'],
  line: ['Line', 'Ligne'],
  item: ['Item', 'Article'],
  description: ['Description', 'Désignation'],
  unit: ['Unit', 'Unité'],
  price: ['Price', 'Prix'],
  ordered: ['Ordered', 'Commandé'],
  confirmed: ['Confirmed', 'Confirmé'],
  shipped: ['Shipped', 'Expédié'],
  received: ['Received', 'Reçu'],
  invoiced: ['Invoiced', 'Facturé'],
  paid: ['Paid', 'Payé'],
  against: ['compared with “{stage}”', 'par rapport à « {stage} »'],
  count: ['{count, plural, one {# line} other {# lines}}', '{count, plural, one {# ligne} other {# lignes}}'],
  differing: [
    '{count, plural, one {# with a difference} other {# with differences}}',
    '{count, plural, one {# avec un écart} other {# avec des écarts}}',
  ],
  showAll: ['Show all', 'Tout afficher'],
  orderedWorth: ['Ordered, before tax', 'Commandé HT'],
  invoicedWorth: ['Invoiced, with any tax', 'Facturé TTC'],
  credited: ['Credited', 'Avoirs'],
  discount: ['Discount', 'Escompte'],
  deducted: ['Deducted', 'Déduit'],
  writtenOff: ['Written off', 'Passé en perte'],
  balance: ['Balance', 'Solde'],
  remarks: ['Remarks', 'Remarques'],
  allotted: [
    'A payment names invoices, never lines. A quantity counts as paid once its whole invoice is settled, by payment, discount, deduction or credit. A part payment shows in the totals only.',
    'Un paiement cite des factures, jamais des lignes. Une quantité compte comme payée quand toute sa facture est soldée, par paiement, escompte, déduction ou avoir. Un paiement partiel ne figure que dans les totaux.',
  ],
});

function Quantity({ line, stage }: { line: ComparedLine; stage: Stage }) {
  const [t, format] = [useWords(words), useFormat()];
  const difference = line.differences[stage];
  const against = difference && t('against', { stage: t(difference.from) });
  return (
    <>
      {difference && (
        <span title={against} className="mr-2">
          <Badge tone="late">
            {difference.by.startsWith('-') ? '−' : '+'}
            {format.decimal(difference.by.replace('-', ''))}
          </Badge>
          <span className="sr-only"> {against}: </span>
        </span>
      )}
      {format.decimal(line[stage])}
    </>
  );
}

function TotalFacts({ totals }: { totals: Totals }) {
  const [t, format] = [useWords(words), useFormat()];
  const money = (amount: string) => format.money(amount, totals.currency);
  const unlessZero = (amount: string) => !Big(amount).eq(0) && money(amount);
  const facts = {
    [t('orderedWorth')]: totals.ordered && money(totals.ordered),
    [t('invoicedWorth')]: money(totals.invoiced),
    [t('credited')]: unlessZero(totals.credited),
    [t('paid')]: money(totals.paid),
    [t('discount')]: unlessZero(totals.discount),
    [t('deducted')]: unlessZero(totals.deducted),
    [t('writtenOff')]: unlessZero(totals.writtenOff),
    [t('balance')]: <strong className="font-semibold">{money(totals.balance)}</strong>,
  };
  return <Facts facts={facts} />;
}

export function Remarks({ remarks }: { remarks: string[] }) {
  const t = useWords(words);
  return (
    remarks.length > 0 && (
      <ul aria-label={t('remarks')} className="grid gap-1 px-4 py-2.5 text-xs text-muted wrap-anywhere">
        {[...new Set(remarks)].map((remark) => (
          <li key={remark}>{remark}</li>
        ))}
      </ul>
    )
  );
}

export function Ledger({ cycle, filters }: PanelProps & { filters: Filters }) {
  const [t, format] = [useWords(words), useFormat()];
  const { id, lines, totals, remarks = [] } = cycle;
  if (!lines || !totals) return null;
  const { items, begun, total, differing } = lines;
  const anyPaid = !Big(totals.paid).eq(0);
  // An order known only from events has no figures, and zeros would pass for some.
  if (total + remarks.length === 0 && Big(totals.invoiced).eq(0) && !anyPaid) return null;

  const stages = (['confirmed', 'shipped', 'received', 'invoiced', 'paid'] as const).filter(
    (stage) => stage !== 'received' || begun.includes(stage),
  );
  const columns: Column<ComparedLine>[] = [
    { title: t('line'), cell: ({ line }) => <Clipped text={line} className="text-muted" /> },
    { title: t('item'), cell: ({ item }) => <Clipped text={item} className="reference" /> },
    { title: t('description'), prose: true, cell: ({ description }) => description },
    { title: t('unit'), cell: ({ unit }) => unit },
    { title: t('price'), figure: true, cell: ({ price }) => price && format.money(price) },
    { title: t('ordered'), figure: true, cell: ({ ordered }) => format.decimal(ordered) },
    ...stages.map((stage) => ({
      title: t(stage),
      figure: true,
      cell: (line: ComparedLine) =>
        begun.includes(stage) ? <Quantity line={line} stage={stage} /> : <span className="text-muted">–</span>,
    })),
  ];
  const at = (change: Filters) => href(`/cycles/${id}`, { ...filters, linePage: undefined, ...change });
  const counts = total > 0 && (
    <>
      {t('count', { count: total })}
      {differing > 0 && ' · '}
      {differing > 0 && (filters.differing || differing === total) ? t('differing', { count: differing }) : null}
      {(filters.differing || (differing > 0 && differing < total)) && (
        <Link
          href={at({ differing: filters.differing ? undefined : true })}
          scroll={false}
          className="link underline ml-1"
        >
          {filters.differing ? t('showAll') : t('differing', { count: differing })}
        </Link>
      )}
    </>
  );
  return (
    <Section title={t('title')} aside={counts}>
      {items.length > 0 && (
        <div className="max-sm:**:data-row:grid-cols-4 max-sm:**:data-row:gap-x-2">
          <Table label={t('lines')} columns={columns} rows={items} rowKey={(_, index) => index} />
        </div>
      )}
      <PageSteps label={t('linePages')} page={lines.page} pages={lines.pages} hrefOf={(linePage) => at({ linePage })} />
      <div className="divide-y not-first:border-t">
        <TotalFacts totals={totals} />
        <Remarks remarks={anyPaid && total > 0 ? [...remarks, t('allotted')] : remarks} />
      </div>
    </Section>
  );
}
