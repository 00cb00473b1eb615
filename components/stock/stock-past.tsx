'use client';

import { keepPreviousData, useQuery } from '@tanstack/react-query';
import dynamic from 'next/dynamic';
import type { StockOrder } from '@/server/processes/vmi/figures';
import type { Past } from '@/server/processes/vmi/past';
import { defineWords } from '@/server/words';
import { useFormat, useWords } from '../language';
import { getJson } from '../live/api';
import { Badge, type Tone } from '../ui/badge';
import { Subject } from '../ui/cells';
import { Failure } from '../ui/failure';
import { Section } from '../ui/layout';
import { type Column, Table } from '../ui/table';

// Recharts is large, and most cycles' pages have no chart.
const StockChart = dynamic(() => import('./stock-chart').then((module) => module.StockChart));

const words = defineWords({
  levels: ['Stock over time', 'Évolution du stock'],
  noCount: ['No report has given its stock yet.', 'Aucun rapport n’a encore donné son stock.'],
  orders: ['Replenishments', 'Réapprovisionnements'],
  order: ['Order', 'Commande'],
  day: ['Date', 'Date'],
  state: ['Goods', 'Marchandises'],
  ordered: ['Ordered', 'Commandé'],
  shipped: ['Shipped', 'Expédié'],
  underWay: ['Under way', 'En cours'],
  status: [
    '{status, select, ordered {On order} shipped {In transit} arrived {In stock} refused {Refused} cancelled {Cancelled} other {Not shipped}}',
    '{status, select, ordered {En commande} shipped {En transit} arrived {En stock} refused {Refusée} cancelled {Annulée} other {Non expédiée}}',
  ],
});

const TONES: Record<StockOrder['status'], Tone> = {
  ordered: 'running',
  shipped: 'running',
  arrived: 'done',
  refused: 'error',
  cancelled: 'cancelled',
  closed: 'cancelled',
};

function Orders({ orders }: { orders: StockOrder[] }) {
  const [t, format] = [useWords(words), useFormat()];
  const columns: Column<StockOrder>[] = [
    {
      title: t('order'),
      cell: ({ cycle, number }) => (cycle ? <Subject href={`/cycles/${cycle}`} name={number} /> : number),
    },
    { title: t('day'), cell: ({ day }) => format.day(day) },
    { title: t('state'), cell: ({ status }) => <Badge tone={TONES[status]}>{t('status', { status })}</Badge> },
    ...(['ordered', 'shipped', 'underWay'] as const).map((key) => ({
      title: t(key),
      figure: true,
      cell: (order: StockOrder) => order[key] !== '0' && format.decimal(order[key]),
    })),
  ];
  return (
    <Section title={t('orders')}>
      <Table label={t('orders')} columns={columns} rows={orders} rowKey={({ number, day }) => `${number} ${day}`} />
    </Section>
  );
}

/** Read again only when the cycle's `version` changes. */
export function StockPast({ cycle, version }: { cycle: string; version: unknown }) {
  const t = useWords(words);
  const { data, error } = useQuery({
    queryKey: ['stock', cycle, version],
    queryFn: () => getJson<Past>(`/stock/${cycle}`),
    placeholderData: keepPreviousData,
    networkMode: 'always',
  });
  const counted = data?.levels.length !== 0;
  return (
    <>
      <Section title={t('levels')}>
        <div className={`p-3 ${counted ? 'min-h-76' : ''}`} aria-busy={!data && !error}>
          <Failure message={error?.message} />
          {counted ? data && <StockChart {...data} /> : <p className="text-muted">{t('noCount')}</p>}
        </div>
      </Section>
      {data && data.orders.length > 0 && <Orders orders={data.orders} />}
    </>
  );
}
