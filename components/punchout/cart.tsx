'use client';

import type { ReactNode } from 'react';
import type { ComparedLine, Difference, Side } from '@/server/processes/punchout/comparison';
import type { VisitDetails } from '@/server/processes/punchout/figures';
import type { PanelProps } from '../cycles/panels';
import { useFormat, useWords } from '../language';
import { Timestamp } from '../time/timestamp';
import { Badge } from '../ui/badge';
import { Clipped } from '../ui/cells';
import { Section } from '../ui/layout';
import { Link } from '../ui/link';
import { type Column, Table } from '../ui/table';
import { words } from './words';

type Ordered = ComparedLine['ordered'][number];
type Version = VisitDetails['carts'][number];

function Lines({ lines, orders }: VisitDetails) {
  const [t, format] = [useWords(words), useFormat()];
  const quantity = (side: Side) => [format.decimal(side.quantity), side.unit].filter(Boolean).join(' ');
  const price = (side: Side) => {
    const amount = side.price && format.money(side.price, side.currency);
    return amount && side.priceBase ? t('per', { price: amount, count: format.decimal(side.priceBase) }) : amount;
  };
  /** A line may be in several orders, which then share its row. */
  const ofOrders =
    (show: (side: Ordered) => ReactNode, ...stressed: Difference[]) =>
    ({ ordered, differences }: ComparedLine) =>
      ordered.length > 0 && (
        <span
          className={`grid ${differences.some((each) => stressed.includes(each)) ? 'font-semibold text-late' : ''}`}
        >
          {ordered.map((side, index) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: one order may have the item twice
            <span key={index}>{show(side)}</span>
          ))}
        </span>
      );
  const link = ({ order }: Ordered) => {
    const cycle = orders.find(({ number }) => number === order)?.cycle;
    const name = <Clipped text={order} className="reference" />;
    return cycle ? (
      <Link href={`/cycles/${cycle}`} className="link">
        {name}
      </Link>
    ) : (
      name
    );
  };
  const columns: Column<ComparedLine>[] = [
    { title: t('item'), cell: ({ item }) => <Clipped text={item} className="reference" /> },
    { title: t('description'), cell: ({ description }) => description && <Clipped text={description} /> },
    { title: t('inCart'), figure: true, cell: ({ cart }) => cart && quantity(cart) },
    { title: t('ordered'), figure: true, cell: ofOrders(quantity, 'quantity', 'unit') },
    { title: t('cartPrice'), figure: true, cell: ({ cart }) => cart && price(cart) },
    { title: t('orderPrice'), figure: true, cell: ofOrders(price, 'price', 'currency') },
    { title: t('order'), cell: ofOrders(link) },
    {
      title: t('differences'),
      cell: ({ differences }) =>
        differences.length > 0 && (
          <span className="flex flex-wrap gap-1">
            {differences.map((each) => (
              <Badge key={each} tone={each === 'not-ordered' ? 'plain' : 'late'}>
                {t(each)}
              </Badge>
            ))}
          </span>
        ),
    },
  ];
  const left = lines.filter(({ differences }) => differences.includes('not-ordered')).length;
  const count = lines.filter(({ differences }) => differences.length > 0).length - left;
  const findings = [count > 0 && t('differing', { count }), left > 0 && t('left', { count: left })];
  const verdict = findings.filter(Boolean).join(', ') || t('same');
  const [title, aside] =
    orders.length > 0 ? [t('compared'), verdict] : [t('cart'), t('lines', { count: lines.length })];
  return (
    <Section title={title} aside={aside}>
      <Table label={title} columns={columns} rows={lines} rowKey={(_, index) => index} />
    </Section>
  );
}

function Versions({ carts }: VisitDetails) {
  const [t, format] = [useWords(words), useFormat()];
  const columns: Column<Version>[] = [
    { title: t('version'), cell: (cart) => carts.indexOf(cart) + 1 },
    { title: t('returned'), cell: ({ at }) => <Timestamp at={at} /> },
    { title: t('contents'), figure: true, cell: ({ lines }) => lines !== null && t('lines', { count: lines }) },
    { title: t('total'), figure: true, cell: ({ total, currency }) => total && format.money(total, currency) },
  ];
  return (
    <Section title={t('versions')}>
      <Table label={t('versions')} columns={columns} rows={carts} rowKey={(_, index) => index} />
    </Section>
  );
}

/** The cart beside what was ordered from it, and its edits. */
export function Cart({ cycle }: PanelProps) {
  const details = cycle.details as VisitDetails;
  return (
    <>
      {details.lines.length > 0 && <Lines {...details} />}
      {details.carts.length > 1 && <Versions {...details} />}
    </>
  );
}
