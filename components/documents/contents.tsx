import type { ReactNode } from 'react';
import type { Advice, BusinessDocument, Line, Receipt, Settlement, StockItem, Verdict } from '@/server/documents/model';
import { formatDay, formatDecimal, formatMoney, sentenceCase } from '../format';
import { Badge } from '../ui/badge';
import { Clipped } from '../ui/cells';
import { Section } from '../ui/layout';
import { type Column, Table } from '../ui/table';
import { VERDICT_TONES } from './words';

function code(text: string | undefined): ReactNode {
  return text && <Clipped text={text} className="reference" />;
}

const LINES: Column<Line>[] = [
  { title: 'Line', cell: ({ number, orderLine }) => number ?? orderLine },
  { title: 'Order', cell: ({ order }) => code(order?.number) },
  { title: 'Item', cell: ({ items }) => code(items.join(', ')) },
  { title: 'Description', prose: true, cell: ({ description }) => description },
  { title: 'Action', cell: ({ action }) => action && sentenceCase(action) },
  { title: 'Delivery', cell: ({ deliveryDate }) => deliveryDate && formatDay(deliveryDate) },
  { title: 'Quantity', figure: true, cell: ({ quantity }) => quantity && formatDecimal(quantity) },
  { title: 'Unit', cell: ({ unit, pack }) => unit && (pack ? `${unit} of ${formatDecimal(pack)}` : unit) },
  {
    title: 'Price',
    figure: true,
    cell: ({ price, priceBase }) => price && formatMoney(price) + (priceBase ? ` per ${formatDecimal(priceBase)}` : ''),
  },
  { title: 'Amount', figure: true, cell: ({ amount }) => amount && formatMoney(amount) },
];

const SETTLEMENTS: Column<Settlement>[] = [
  { title: 'Invoice', cell: ({ invoice }) => code(invoice) },
  { title: 'Order', cell: ({ order }) => code(order?.number) },
  {
    title: 'Deductions',
    prose: true,
    cell: ({ deductions }) =>
      deductions.map(({ amount, reason }) => formatMoney(amount) + (reason ? ` (${reason})` : '')).join(', '),
  },
  { title: 'Discount', figure: true, cell: ({ discount }) => discount && formatMoney(discount) },
  { title: 'Paid', figure: true, cell: ({ paid }) => paid && formatMoney(paid) },
];

const ANSWERS: Column<Advice>[] = [
  { title: 'Interchange', cell: ({ interchangeControl }) => code(interchangeControl) },
  { title: 'Group', cell: ({ groupControl }) => code(groupControl) },
  { title: 'Message', cell: ({ messageControl }) => code(messageControl) },
  { title: 'Type', cell: ({ type }) => code(type) },
  { title: 'Number', cell: ({ number }) => code(number) },
  { title: 'Verdict', cell: ({ verdict }) => verdictBadge(verdict) },
  { title: 'Reasons', prose: true, cell: ({ reasons }) => reasons.join('; ') },
];

const STOCK: Column<StockItem>[] = [
  { title: 'Item', cell: ({ items }) => code(items.join(', ')) },
  { title: 'Location', cell: ({ location }) => code(location) },
  { title: 'Unit', cell: ({ unit }) => unit },
  {
    title: 'Quantities',
    prose: true,
    cell: ({ quantities }) =>
      Object.entries(quantities)
        .map(([name, quantity]) => `${sentenceCase(name)} ${formatDecimal(quantity)}`)
        .join(' · '),
  },
];

function verdictBadge(verdict: Verdict) {
  return <Badge tone={VERDICT_TONES[verdict]}>{sentenceCase(verdict)}</Badge>;
}

function answersOf({ messages, ...whole }: Receipt): Advice[] {
  return [whole, ...messages.map(({ control, ...message }) => ({ ...whole, ...message, messageControl: control }))];
}

function Rows<Row>({ title, columns, rows }: { title: string; columns: Column<Row>[]; rows: Row[] }) {
  return (
    rows.length > 0 && (
      <Section title={title}>
        <Table label={title} columns={columns} rows={rows} rowKey={(_, index) => index} />
      </Section>
    )
  );
}

export function DocumentContents({ model }: { model: BusinessDocument }) {
  switch (model.kind) {
    case 'remittance':
      return <Rows title="Settlements" columns={SETTLEMENTS} rows={model.settlements} />;
    case 'receipt':
      return <Rows title="What it answers" columns={ANSWERS} rows={model.receipts.flatMap(answersOf)} />;
    case 'advice':
      return <Rows title="What it answers" columns={ANSWERS} rows={model.advices} />;
    case 'inventory':
      return <Rows title="Stock" columns={STOCK} rows={model.stock} />;
    case 'text':
      return (
        <Section title="Message">
          <p className="px-4 py-3 whitespace-pre-wrap wrap-anywhere">{model.text}</p>
        </Section>
      );
    default:
      return <Rows title="Lines" columns={LINES} rows={model.lines} />;
  }
}
