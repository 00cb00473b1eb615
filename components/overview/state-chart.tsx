import { Bar, BarChart, type BarShapeProps, XAxis, YAxis } from 'recharts';
import type { StateCount } from '@/server/queries/views';
import { counted, formatCount } from '../format';
import { Link } from '../ui/link';
import { href } from '../url';

const ROW_HEIGHT = 26;
const BAR_HEIGHT = 14;
const LETTER_WIDTH = 8;
const COUNT_WIDTH = 72;

const FILLS: Record<StateCount['phase'], string> = {
  running: 'fill-running',
  done: 'fill-done',
  cancelled: 'fill-muted',
  error: 'fill-error',
};

/** The whole row is one link, so that a short bar is as easy to hit as a long one. */
function StateBar({ x, y, width, payload }: BarShapeProps) {
  const { process, state, count, phase }: StateCount = payload;
  const middle = y + BAR_HEIGHT / 2;
  return (
    <Link
      href={href('/cycles', { process, state, test: false })}
      aria-label={`${state}: ${counted(count, 'cycle')}`}
      className="group text-xs -outline-offset-2"
    >
      <rect
        y={middle - ROW_HEIGHT / 2}
        width="100%"
        height={ROW_HEIGHT}
        rx={4}
        className="fill-surface group-hover:fill-sunken"
      />
      <text x={8} y={middle} dominantBaseline="central" className={count ? 'fill-ink font-medium' : 'fill-muted'}>
        {state}
      </text>
      <rect x={x} y={y} width={width} height={BAR_HEIGHT} rx={2} className={count ? FILLS[phase] : 'fill-edge'} />
      <text x={x + width + 8} y={middle} dominantBaseline="central" className={count ? 'fill-ink' : 'fill-muted'}>
        {formatCount(count)}
      </text>
    </Link>
  );
}

export function StateChart({ counts }: { counts: StateCount[] }) {
  const labelWidth = Math.max(...counts.map(({ state }) => state.length)) * LETTER_WIDTH + 24;
  return (
    <div className="p-2">
      <BarChart
        responsive
        data={counts}
        layout="vertical"
        width="100%"
        height={counts.length * ROW_HEIGHT}
        margin={{ left: labelWidth, right: COUNT_WIDTH }}
        // The bars are links, which the keyboard reaches by itself.
        accessibilityLayer={false}
      >
        <XAxis type="number" domain={[0, 'dataMax']} hide />
        <YAxis type="category" dataKey="state" hide />
        <Bar dataKey="count" barSize={BAR_HEIGHT} minPointSize={2} shape={StateBar} isAnimationActive={false} />
      </BarChart>
    </div>
  );
}
