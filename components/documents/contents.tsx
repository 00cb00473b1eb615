import type { ReactNode } from 'react';
import type { Advice, BusinessDocument, Line, Receipt, Settlement, StockItem } from '@/server/documents/model';
import { defineWords, type Language } from '@/server/words';
import { StatusTable } from '../ctc/status-table';
import { formatsOf } from '../format';
import { useLanguage } from '../language';
import { Clipped } from '../ui/cells';
import { Section } from '../ui/layout';
import { type Column, Table } from '../ui/table';
import { VerdictBadge } from './status';
import { termWords } from './words';

const words = defineWords({
  lines: ['Lines', 'Lignes'],
  line: ['Line', 'Ligne'],
  order: ['Order', 'Commande'],
  item: ['Item', 'Article'],
  action: ['Action', 'Action'],
  delivery: ['Delivery', 'Livraison'],
  quantity: ['Quantity', 'Quantité'],
  pack: ['of {count}', 'de {count}'],
  price: ['Price', 'Prix'],
  per: ['per {count}', 'pour {count}'],
  amount: ['Amount', 'Montant'],
  settlements: ['Settlements', 'Règlements'],
  invoice: ['Invoice', 'Facture'],
  deductions: ['Deductions', 'Déductions'],
  discount: ['Discount', 'Escompte'],
  paid: ['Paid', 'Payé'],
  answers: ['What it answers', 'Ce à quoi il répond'],
  controls: ['Control numbers', 'Numéros de contrôle'],
  document: ['Document', 'Document'],
  verdict: ['Verdict', 'Verdict'],
  reasons: ['Reasons', 'Motifs'],
  stock: ['Stock', 'Stock'],
  location: ['Location', 'Site'],
  unit: ['Unit', 'Unité'],
  quantities: ['Quantities', 'Quantités'],
  statuses: ['Statuses', 'Statuts'],
  message: ['Message', 'Message'],
});

const joined = (parts: unknown[], between = ' ') => parts.filter(Boolean).join(between);

function code(text: string | undefined): ReactNode {
  return text && <Clipped text={text} className="reference" />;
}

function columnsIn(language: Language) {
  const [t, { day, decimal, money }] = [words(language), formatsOf(language)];
  const lines: Column<Line>[] = [
    { title: t('line'), cell: ({ number, orderLine }) => number ?? orderLine },
    { title: t('order'), cell: ({ order }) => code(order?.number) },
    {
      title: t('item'),
      prose: true,
      cell: ({ items, description }) => (
        <>
          {description} <span className={`reference block ${description ? 'text-muted' : ''}`}>{items.join(', ')}</span>
        </>
      ),
    },
    { title: t('action'), cell: ({ action }) => action && termWords(action, language) },
    { title: t('delivery'), cell: ({ deliveryDate }) => deliveryDate && day(deliveryDate) },
    {
      title: t('quantity'),
      figure: true,
      cell: ({ quantity, unit, pack }) =>
        joined([quantity && decimal(quantity), unit, unit && pack && t('pack', { count: decimal(pack) })]),
    },
    {
      title: t('price'),
      figure: true,
      cell: ({ price, priceBase }) =>
        price && joined([money(price), priceBase && t('per', { count: decimal(priceBase) })]),
    },
    { title: t('amount'), figure: true, cell: ({ amount }) => amount && money(amount) },
  ];
  const settlements: Column<Settlement>[] = [
    { title: t('invoice'), cell: ({ invoice }) => code(invoice) },
    { title: t('order'), cell: ({ order }) => code(order?.number) },
    {
      title: t('deductions'),
      prose: true,
      cell: ({ deductions }) =>
        deductions.map(({ amount, reason }) => joined([money(amount), reason && `(${reason})`])).join(', '),
    },
    { title: t('discount'), figure: true, cell: ({ discount }) => discount && money(discount) },
    { title: t('paid'), figure: true, cell: ({ paid }) => paid && money(paid) },
  ];
  const answers: Column<Advice>[] = [
    {
      title: t('controls'),
      cell: (each) => code(joined([each.interchangeControl, each.groupControl, each.messageControl], ' / ')),
    },
    { title: t('document'), cell: ({ type, number }) => code(joined([type, number])) },
    { title: t('verdict'), cell: ({ verdict }) => <VerdictBadge verdict={verdict} /> },
    { title: t('reasons'), prose: true, cell: ({ reasons }) => reasons.join('; ') },
  ];
  const stock: Column<StockItem>[] = [
    { title: t('item'), cell: ({ items }) => code(items.join(', ')) },
    { title: t('location'), cell: ({ location }) => code(location) },
    { title: t('unit'), cell: ({ unit }) => unit },
    {
      title: t('quantities'),
      prose: true,
      cell: ({ quantities }) =>
        Object.entries(quantities)
          .map(([name, quantity]) => `${termWords(name, language)} ${decimal(quantity)}`)
          .join(' · '),
    },
  ];
  return { lines, settlements, answers, stock };
}

function answersOf({ messages, ...whole }: Receipt): Advice[] {
  return [whole, ...messages.map(({ control, ...message }) => ({ ...whole, ...message, messageControl: control }))];
}

/** `children` go under the rows. */
export function DocumentContents({ model, children }: { model: BusinessDocument; children: ReactNode }) {
  const language = useLanguage();
  const [t, columns] = [words(language), columnsIn(language)];
  const table = <Row,>(title: string, its: Column<Row>[], rows: Row[]) =>
    rows.length > 0 && (
      <Section title={title}>
        <Table label={title} columns={its} rows={rows} rowKey={(_, index) => index} />
        {children}
      </Section>
    );
  switch (model.kind) {
    case 'remittance':
      return table(t('settlements'), columns.settlements, model.settlements);
    case 'receipt':
      return table(t('answers'), columns.answers, model.receipts.flatMap(answersOf));
    case 'advice':
      return table(t('answers'), columns.answers, model.advices);
    case 'inventory':
      return table(t('stock'), columns.stock, model.stock);
    case 'invoice-status':
      return (
        <Section title={t('statuses')}>
          <StatusTable statuses={model.statuses} />
          {children}
        </Section>
      );
    case 'text':
      return (
        <Section title={t('message')}>
          <p className="px-4 py-3 whitespace-pre-wrap wrap-anywhere">{model.text}</p>
        </Section>
      );
    default:
      return table(t('lines'), columns.lines, model.lines);
  }
}
