import { Bar, BarChart, type BarShapeProps, XAxis, YAxis } from 'recharts';
import type { Figure, StateFigure } from '@/server/reports/views';
import { defineWords } from '@/server/words';
import { useFormat, useWords } from '../language';
import { Link } from '../ui/link';
import { Quiet } from './parts';
import { reportWords } from './words';

const words = defineWords({
  noneOpen: ['No cycle is open.', 'Aucun cycle n’est en cours.'],
  finished: ['Finished', 'Terminés'],
});

const ROW_HEIGHT = 26;
const BAR_HEIGHT = 12;
const LETTER_WIDTH = 7.2;
/** A longer name is cut, so that a phone has room for the bars. */
const LONGEST_NAME = 22;

const COLOURS: Record<StateFigure['phase'], string> = {
  running: 'text-running',
  done: 'text-done',
  cancelled: 'text-muted',
  error: 'text-error',
};

interface Row extends Figure, Pick<StateFigure, 'state' | 'phase' | 'final'> {
  size: number;
  label: string;
  description: string;
}

/** The whole row is one link, so that a short bar is as easy to hit as a long one. */
function StateBar({ x, y, width, payload }: BarShapeProps) {
  const { state, count, phase, list, label, description }: Row = payload;
  const middle = y + BAR_HEIGHT / 2;
  const tone = count === 0 ? 'fill-muted' : phase === 'error' ? 'fill-error font-medium' : 'fill-ink font-medium';
  return (
    <Link href={list} aria-label={description} data-count={count} className="group text-xs -outline-offset-2">
      <title>{description}</title>
      <rect
        y={middle - ROW_HEIGHT / 2}
        width="100%"
        height={ROW_HEIGHT}
        rx={4}
        className="fill-surface group-hover:fill-sunken"
      />
      <text x={8} y={middle} dominantBaseline="central" className={tone}>
        {state.length > LONGEST_NAME ? `${state.slice(0, LONGEST_NAME - 1)}…` : state}
      </text>
      <rect
        x={x}
        y={y}
        width={width}
        height={BAR_HEIGHT}
        rx={2}
        className={count ? `fill-current ${COLOURS[phase]}` : 'fill-edge'}
      />
      <text
        x={x + width + 8}
        y={middle}
        dominantBaseline="central"
        className={`tabular-nums ${count ? 'fill-ink' : 'fill-muted'}`}
      >
        {label}
      </text>
    </Link>
  );
}

function Bars({ rows }: { rows: Row[] }) {
  const widthOf = (texts: string[]) =>
    Math.min(Math.max(...texts.map(({ length }) => length)), LONGEST_NAME) * LETTER_WIDTH;
  return (
    <BarChart
      responsive
      data={rows}
      layout="vertical"
      width="100%"
      height={rows.length * ROW_HEIGHT}
      margin={{
        left: widthOf(rows.map(({ state }) => state)) + 32,
        right: widthOf(rows.map(({ label }) => label)) + 20,
      }}
      // The bars are links, which the keyboard reaches by itself.
      accessibilityLayer={false}
    >
      <XAxis type="number" domain={[0, Math.max(1, ...rows.map(({ size }) => size))]} hide />
      <YAxis type="category" dataKey="state" hide />
      <Bar dataKey="size" barSize={BAR_HEIGHT} minPointSize={2} shape={StateBar} isAnimationActive={false} />
    </BarChart>
  );
}

/** Finished cycles only pile up, and would flatten every other bar: they are given as numbers, below. */
export function StateChart({ states, currency }: { states: StateFigure[]; currency?: string }) {
  const [t, common, format] = [useWords(words), useWords(reportWords), useFormat()];
  const rows = states.map((figure): Row => {
    const { state, count } = figure;
    if (!currency)
      return {
        ...figure,
        size: count,
        label: format.count(count),
        description: common('figure', { what: state, count }),
      };
    const money = figure.money.find((each) => each.currency === currency) ?? {
      count: 0,
      amount: '0',
      list: `${figure.list}&currency=${encodeURIComponent(currency)}`,
    };
    const description = common('figure', {
      what: `${state}, ${format.money(money.amount, currency)}`,
      count: money.count,
    });
    return {
      ...figure,
      ...money,
      size: Math.max(Number(money.amount), 0),
      label: format.money(money.amount),
      description,
    };
  });
  const open = rows.filter(({ final }) => !final);
  const finished = rows.filter(({ final, count }) => final && count > 0);
  return (
    <>
      {open.length > 0 ? (
        <div className="p-2">
          <Bars rows={open} />
        </div>
      ) : (
        <Quiet>{t('noneOpen')}</Quiet>
      )}
      {finished.length > 0 && (
        <ul aria-label={t('finished')} className="mt-auto flex flex-wrap gap-x-1 border-t px-2 py-1.5 text-xs">
          {finished.map(({ state, phase, list, count, label, description }) => (
            <li key={state}>
              <Link
                href={list}
                aria-label={description}
                data-count={count}
                className="flex items-center gap-1.5 rounded px-2 py-1 hover:bg-sunken"
              >
                <span className={`size-2 rounded-full bg-current ${COLOURS[phase]}`} />
                <span className="text-muted">{state}</span> <span className="tabular-nums">{label}</span>
              </Link>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
