import { type KeyboardEvent, memo } from 'react';
import { Bar, BarChart, type BarShapeProps, CartesianGrid, XAxis, YAxis } from 'recharts';
import type { DayFigure, Timeline } from '@/server/reports/views';
import { useFormat, useWords } from '../language';
import { Link } from '../ui/link';
import { reportWords } from './words';

export interface Series {
  state: string;
  colour: string;
}

interface Column {
  day: string;
  figures: Map<string, DayFigure>;
}

const MOVES: Record<string, [across: number, up: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

/** The chart is one stop for Tab. The arrows go to the nearest piece in their direction. */
function move(event: KeyboardEvent<HTMLElement>): void {
  const [across, up] = MOVES[event.key] ?? [];
  if (across === undefined || up === undefined || !(event.target instanceof SVGElement)) return;
  event.preventDefault();
  const from = event.target.dataset;
  const pieces = [...event.currentTarget.querySelectorAll<SVGElement>('[data-column]')].flatMap((piece) => {
    const [x, y] = [
      Number(piece.dataset.column) - Number(from.column),
      Number(piece.dataset.layer) - Number(from.layer),
    ];
    return Math.sign(x) === across && (up === 0 || Math.sign(y) === up)
      ? { piece, distance: Math.abs(x) * 1000 + Math.abs(y) }
      : [];
  });
  pieces.sort((a, b) => a.distance - b.distance)[0]?.piece.focus();
}

interface ChartProps {
  timeline: Pick<Timeline, 'days' | 'items' | 'currency'>;
  series: Series[];
  label: string;
  onPoint(day: string | undefined): void;
}

export const TimelineChart = memo(function TimelineChart({
  timeline: { days, items, currency },
  series,
  label,
  onPoint,
}: ChartProps) {
  const [t, format] = [useWords(reportWords), useFormat()];
  const columns = days.map(
    (day): Column => ({
      day,
      figures: new Map(items.flatMap((each) => (each.day === day ? [[each.state, each]] : []))),
    }),
  );
  const sizeOf = (figure: DayFigure | undefined) => Number(figure?.amount ?? figure?.count ?? 0);
  const entry = columns
    .flatMap(({ figures }) => series.flatMap(({ state }) => figures.get(state) ?? []).toReversed())
    .findLast(sizeOf);
  const shortDay = new Intl.DateTimeFormat(format.locale, { day: 'numeric', month: 'short', timeZone: 'UTC' });
  const compact = new Intl.NumberFormat(format.locale, { notation: 'compact', maximumFractionDigits: 2 });

  function piece({ state, colour }: Series, layer: number, { x, y, width, height, payload }: BarShapeProps) {
    const { day, figures }: Column = payload;
    const figure = figures.get(state);
    if (!figure) return <g />;
    const what = [state, format.day(day), figure.amount && format.money(figure.amount, currency)]
      .filter(Boolean)
      .join(', ');
    const description = t('figure', { what, count: figure.count });
    return (
      <Link
        href={figure.list}
        aria-label={description}
        tabIndex={figure === entry ? 0 : -1}
        data-count={figure.count}
        data-column={days.indexOf(day)}
        data-layer={layer}
        onFocus={() => onPoint(day)}
        onMouseEnter={() => onPoint(day)}
        className="hover:opacity-75"
      >
        <title>{description}</title>
        <rect x={x} y={Math.min(y, y + height)} width={width} height={Math.abs(height)} style={{ fill: colour }} />
      </Link>
    );
  }

  const axis = { tickLine: false, axisLine: false, tick: { fontSize: 11, fill: 'var(--color-muted)' } };
  return (
    <figure aria-label={label} onKeyDown={move} className="min-w-0 flex-1 px-2 pt-4 pb-1">
      <BarChart
        responsive
        data={columns}
        width="100%"
        height={250}
        stackOffset="sign"
        barCategoryGap="14%"
        accessibilityLayer={false}
      >
        <CartesianGrid vertical={false} stroke="var(--color-line)" />
        <XAxis
          dataKey="day"
          {...axis}
          minTickGap={28}
          interval="equidistantPreserveEnd"
          tickFormatter={(day) => shortDay.format(Date.parse(day))}
        />
        <YAxis {...axis} width={46} allowDecimals={false} tickFormatter={(value) => compact.format(value)} />
        {series.map((each, layer) => (
          <Bar
            key={each.state}
            stackId="states"
            dataKey={({ figures }: Column) => sizeOf(figures.get(each.state))}
            shape={(props: BarShapeProps) => piece(each, layer, props)}
            isAnimationActive={false}
          />
        ))}
      </BarChart>
    </figure>
  );
});
