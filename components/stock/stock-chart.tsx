'use client';

import { Area, CartesianGrid, ComposedChart, Line, ReferenceDot, Tooltip, XAxis, YAxis } from 'recharts';
import type { Past } from '@/server/processes/vmi/past';
import { DAY } from '@/server/time';
import { defineWords } from '@/server/words';
import { useFormat, useWords } from '../language';
import { stockWords } from './words';

const words = defineWords({
  order: ['Order', 'Commande'],
  placed: ['{number}: {quantity} ordered', '{number} : {quantity} commandés'],
  chart: ['Stock against its thresholds', 'Stock par rapport à ses seuils'],
});

const CHART_HEIGHT = 260;
const SHOWN_DAYS = 180;
const TICK = { className: 'fill-muted text-xs', fill: 'currentColor' };
const THRESHOLDS = [
  { key: 'reorderPoint', colour: 'var(--color-late)', dashes: '5 3' },
  { key: 'maximum', colour: 'var(--color-muted)', dashes: '2 3' },
] as const;

const numberOf = (value: string | null) => (value === null ? null : Number(value));

export function StockChart({ levels, orders }: Past) {
  const [t, own, format] = [useWords(stockWords), useWords(words), useFormat()];
  const start = Date.parse(levels.at(-1)?.day ?? '') - SHOWN_DAYS * DAY;
  const points = levels
    .map((level) => ({
      day: level.day,
      at: Date.parse(level.day),
      stock: Number(level.stock),
      reorderPoint: numberOf(level.reorderPoint),
      maximum: numberOf(level.maximum),
    }))
    .filter(({ at }) => at >= start);
  // An order stands on the count that led to it.
  const marks = orders.flatMap((order) => {
    const point = points.findLast(({ day }) => day <= order.day);
    return point ? { order, point } : [];
  });
  const days = new Intl.DateTimeFormat(format.locale, { day: 'numeric', month: 'short', timeZone: 'UTC' });
  const [first = 0, last = 0] = [points[0]?.at, points.at(-1)?.at];

  function explain({ label }: { label?: string | number }) {
    const point = points.find(({ at }) => at === label);
    if (!point) return null;
    return (
      <div className="card grid gap-0.5 px-3 py-2 text-xs shadow-lg">
        <span className="font-medium">{format.day(point.day)}</span>
        {(['stock', 'reorderPoint', 'maximum'] as const).map(
          (key) =>
            point[key] !== null && (
              <span key={key} className="flex justify-between gap-6">
                <span className="text-muted">{t(key)}</span>
                <span className="tabular-nums">{format.count(point[key])}</span>
              </span>
            ),
        )}
        {marks
          .filter((mark) => mark.point === point)
          .map(({ order: { number, ordered } }) => (
            <span key={number}>{own('placed', { number, quantity: format.decimal(ordered) })}</span>
          ))}
      </div>
    );
  }

  return (
    <figure aria-label={own('chart')}>
      <ComposedChart
        responsive
        data={points}
        width="100%"
        height={CHART_HEIGHT}
        margin={{ top: 12, right: 20 }}
        title={own('chart')}
      >
        <CartesianGrid vertical={false} stroke="var(--color-line)" />
        <XAxis
          dataKey="at"
          type="number"
          domain={first < last ? [first, last] : [first - DAY, last + DAY]}
          ticks={points.map(({ at }) => at)}
          tickFormatter={(at) => days.format(at)}
          minTickGap={40}
          tick={TICK}
          tickLine={false}
          stroke="var(--color-edge)"
        />
        <YAxis width="auto" tickFormatter={format.count} tick={TICK} tickLine={false} axisLine={false} />
        <Tooltip content={explain} cursor={{ stroke: 'var(--color-edge)' }} isAnimationActive={false} />
        <Area
          dataKey="stock"
          stroke="var(--color-accent)"
          strokeWidth={2}
          fill="var(--color-accent)"
          fillOpacity={0.08}
          isAnimationActive={false}
        />
        {THRESHOLDS.map(({ key, colour, dashes }) => (
          <Line
            key={key}
            dataKey={key}
            type="stepAfter"
            stroke={colour}
            strokeWidth={1.5}
            strokeDasharray={dashes}
            dot={points.length === 1}
            activeDot={false}
            isAnimationActive={false}
          />
        ))}
        {marks.map(({ order, point }) => (
          <ReferenceDot
            key={`${order.number} ${order.day}`}
            x={point.at}
            y={point.stock}
            r={5}
            fill={
              order.status === 'refused' || order.status === 'cancelled' ? 'var(--color-error)' : 'var(--color-done)'
            }
            stroke="var(--color-surface)"
            strokeWidth={2}
          />
        ))}
      </ComposedChart>
      <figcaption className="mt-1 flex flex-wrap justify-center gap-x-5 gap-y-1 text-xs text-muted *:flex *:items-center *:gap-1.5">
        <span>
          <span className="w-4 border-t-2 border-accent" />
          {t('stock')}
        </span>
        <span>
          <span className="w-4 border-t-2 border-dashed border-late" />
          {t('reorderPoint')}
        </span>
        <span>
          <span className="w-4 border-t-2 border-dotted border-muted" />
          {t('maximum')}
        </span>
        <span>
          <span className="size-2 rounded-full bg-done" />
          {own('order')}
        </span>
      </figcaption>
    </figure>
  );
}
