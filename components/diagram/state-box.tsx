import type { DiagramState } from '@/server/diagram';
import { defineWords } from '@/server/words';
import { useWords } from '../language';
import { Link } from '../ui/link';

const words = defineWords({
  current: ['current state', 'état actuel'],
  passed: ['passed', 'franchi'],
  ahead: ['not reached', 'non atteint'],
  error: ['needs a person', 'demande une intervention'],
  final: ['an ending', 'état final'],
  fromAny: ['from any state', 'depuis tout état'],
});

/** What a page has to say of one state. */
export interface StateMark {
  /** A count, a duration or a date under the name: at most some 16 characters. */
  label?: string;
  /** From 0 to 1. */
  heat?: number;
  href?: string;
  /** For the tooltip and for screen readers. */
  description?: string;
}

export type Standing = 'current' | 'passed' | 'ahead';
export type CurrentTone = 'running' | 'done' | 'late' | 'error' | 'cancelled';

const GLYPHS = {
  check: 'm-3 .2 2 2 4-4.4',
  alert: 'M0-3.2V.6M0 3.2v.01',
  clock: 'M0-3.4V.2l2.4 1.6',
  cross: 'm-2.5-2.5 5 5m0-5-5 5',
  onward: 'm-1.2-3 3 3-3 3',
};

const CURRENT: Record<CurrentTone, { box: string; colour: string; glyph: keyof typeof GLYPHS }> = {
  running: { box: 'fill-running-soft', colour: 'text-running', glyph: 'onward' },
  done: { box: 'fill-done-soft', colour: 'text-done', glyph: 'check' },
  late: { box: 'fill-late-soft', colour: 'text-late', glyph: 'clock' },
  error: { box: 'fill-error-soft', colour: 'text-error', glyph: 'alert' },
  cancelled: { box: 'fill-sunken', colour: 'text-muted', glyph: 'cross' },
};

function lookOf({ error, main }: DiagramState, standing: Standing | undefined, tone: CurrentTone) {
  if (standing === 'current') return { ...CURRENT[tone], box: `${CURRENT[tone].box} stroke-current stroke-2` };
  if (standing === 'passed') {
    const { colour, glyph } = CURRENT[error ? 'error' : 'done'];
    return { box: 'fill-surface stroke-current/60', colour, glyph };
  }
  const quiet = standing === 'ahead' && !main;
  const stroke = error && !quiet ? 'stroke-error/50' : 'stroke-edge';
  return { box: `fill-surface ${stroke} ${main ? '' : '[stroke-dasharray:4_3]'}`, colour: 'text-muted', glyph: null };
}

interface StateBoxProps {
  state: DiagramState;
  /** Absent where the diagram is of no one cycle. */
  standing: Standing | undefined;
  tone: CurrentTone;
  mark: StateMark | undefined;
  selected: boolean;
  /** Of the diagram's second drawing. A page has one current step, so only its label says that it is. */
  copy: boolean;
}

export function StateBox({ state, standing, tone, mark = {}, selected, copy }: StateBoxProps) {
  const t = useWords(words);
  const { name, lines, width, height, error, final, main } = state;
  const { box, colour, glyph } = lookOf(state, standing, tone);
  const fromAny = state.fromAny.length > 0 && t('fromAny');
  const label = mark.label ?? (!main && fromAny);
  const description = [
    name,
    standing && t(standing),
    mark.label,
    mark.description,
    error && t('error'),
    final && t('final'),
    fromAny && `${fromAny} (${state.fromAny.join(', ')})`,
  ]
    .filter(Boolean)
    .join(', ');
  const top = height / 2 - (lines.length + (label ? 1 : 0)) * 7 + 11;
  const ring = { x: -4, y: -4, width: width + 8, height: height + 8, rx: final ? 20 : 11 };
  const shape = { width, height, rx: final ? 16 : 7 };
  const drawing = (
    <>
      <title>{description}</title>
      <rect
        {...ring}
        className={`fill-none stroke-2 group-focus-visible:stroke-accent ${selected ? 'stroke-ink' : 'group-hover:stroke-line'}`}
      />
      <rect {...shape} className={box} data-current={standing === 'current' || undefined} />
      {mark.heat !== undefined && <rect {...shape} className="fill-late" opacity={mark.heat * 0.36} />}
      {lines.map((line, index) => (
        <text
          // biome-ignore lint/suspicious/noArrayIndexKey: the lines of a name never change order
          key={index}
          x={width / 2}
          y={top + index * 14}
          className={`text-[12px] ${standing === 'ahead' ? 'fill-muted' : 'fill-ink'} ${standing === 'current' ? 'font-semibold' : 'font-medium'}`}
        >
          {line}
        </text>
      ))}
      {label && (
        <text
          x={width / 2}
          y={top + lines.length * 14 + 1}
          className={`text-[11px] tabular-nums ${standing === 'current' ? 'fill-current font-medium' : standing || !mark.label ? 'fill-muted' : 'fill-ink font-semibold'}`}
        >
          {label}
        </text>
      )}
      {glyph && (
        <g transform={`translate(${width - 3} 3)`}>
          <circle r="8" className="fill-current stroke-surface stroke-2" />
          <path d={GLYPHS[glyph]} strokeWidth="1.6" strokeLinecap="round" className="fill-none stroke-surface" />
        </g>
      )}
    </>
  );
  const named = {
    'aria-label': description,
    'aria-current': standing === 'current' && !copy ? ('step' as const) : undefined,
  };
  return (
    <g transform={`translate(${state.x} ${state.y})`} textAnchor="middle" className={colour} data-state={name}>
      {mark.href ? (
        <Link href={mark.href} scroll={standing === undefined} className="group outline-none" {...named}>
          {drawing}
        </Link>
      ) : (
        // biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: an SVG group is not interactive
        <g role="img" {...named}>
          {drawing}
        </g>
      )}
    </g>
  );
}
