'use client';

import type { StockSummary } from '@/server/queries/stock';
import { useFormat, useWords } from '../language';
import { type ListProps, LiveList } from '../live/live-list';
import { Badge } from '../ui/badge';
import { Clipped, PartyName, Subject } from '../ui/cells';
import { Link } from '../ui/link';
import { NoMatch } from '../ui/no-match';
import { Placeholder } from '../ui/notice';
import { type Column, Table } from '../ui/table';
import { isFiltered } from '../url';
import { RiskBadge } from './risk-badge';
import { stockWords } from './words';

/** The stock and what is under way against the maximum, with a tick at the reorder point. The row has the figures. */
function Gauge({ position: { stock, underWay, reorderPoint, maximum, risk } }: { position: StockSummary }) {
  const [held, coming, point] = [Math.max(Number(stock), 0), Number(underWay), Number(reorderPoint?.value)];
  const whole = Math.max(Number(maximum?.value ?? point * 2), held + coming, 1);
  const share = (quantity: number) => `${(100 * quantity) / whole}%`;
  const fill = risk === 'unreported' || risk === 'retired' ? 'bg-edge' : held <= point ? 'bg-late' : 'bg-done';
  return (
    <span aria-hidden="true" className="relative inline-flex h-1.5 w-24 rounded-sm bg-line align-middle">
      <span className={`rounded-l-sm ${fill}`} style={{ width: share(held) }} />
      <span className="bg-running/40" style={{ width: share(coming) }} />
      <span className="absolute -top-0.5 h-2.5 w-px bg-ink" style={{ left: share(point) }} />
    </span>
  );
}

function StockTable({ positions }: { positions: StockSummary[] }) {
  const [t, format] = [useWords(stockWords), useFormat()];
  const figure = (title: string, of: (row: StockSummary) => string | null | undefined): Column<StockSummary> => ({
    title,
    figure: true,
    cell: (row) => of(row) && format.decimal(of(row) ?? ''),
  });
  const columns: Column<StockSummary>[] = [
    {
      title: t('item'),
      prose: true,
      cell: ({ id, item, description }) => (
        <span className="flex items-baseline gap-x-2 whitespace-nowrap">
          <Subject href={`/cycles/${id}`} name={item} />
          <PartyName text={description} className="text-muted" />
        </span>
      ),
    },
    { title: t('location'), cell: ({ location }) => location && <Clipped text={location} className="reference" /> },
    {
      title: t('partner'),
      cell: (row) => (
        <PartyName text={row.side === 'buyer' ? (row.supplierName ?? row.supplier) : (row.buyerName ?? row.buyer)} />
      ),
    },
    {
      title: t('situation'),
      cell: ({ risk, approval }) => (
        <span className="inline-flex gap-1">
          <RiskBadge risk={risk} />
          {approval && <Badge tone="error">{t('toApprove')}</Badge>}
        </span>
      ),
    },
    { title: t('level'), cell: (row) => row.stock && row.reorderPoint && <Gauge position={row} /> },
    figure(t('stock'), ({ stock }) => stock),
    figure(t('underWay'), ({ underWay }) => (underWay === '0' ? null : underWay)),
    figure(t('reorderPoint'), ({ reorderPoint }) => reorderPoint?.value),
    { title: t('cover'), figure: true, cell: ({ daysOfCover: count }) => count !== null && t('days', { count }) },
    { title: t('counted'), figure: true, cell: ({ countedOn }) => countedOn && format.day(countedOn) },
  ];
  return <Table label={t('title')} columns={columns} rows={positions} rowKey={({ id }) => id} />;
}

export function StockList(list: ListProps<StockSummary>) {
  const t = useWords(stockWords);
  const upload = (
    <Link href="/upload" className="button">
      {t('upload')}
    </Link>
  );
  const empty = isFiltered(list.filters) ? (
    <NoMatch title={t('noMatch')} path="/stock" />
  ) : (
    <Placeholder icon="upload" title={t('nothingYet')} action={upload}>
      {t('howToStart')}
    </Placeholder>
  );
  return (
    <LiveList {...list} empty={empty}>
      {(positions) => <StockTable positions={positions} />}
    </LiveList>
  );
}
