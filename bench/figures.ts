// The table's rows, and how they are judged and printed.

export interface Row {
  work: string;
  /** Follows each figure, such as ` ms` or `/s`. */
  unit: string;
  ours: number;
  /** A peer, or edicycle itself under easier conditions. Its figure is missing when the peers were left out. */
  against?: { name: string; figure: number | undefined };
  /** Bounds on our figure divided by the other. */
  atLeast?: number;
  atMost?: number;
  /** A bound on our figure itself. */
  limit?: number;
  /** The rows that it pools, each of which has the targets too. */
  parts?: Row[];
}

export const HEADER =
  '| Work | edicycle | Against | Ratio | Target | Result |\n| --- | ---: | ---: | ---: | --- | --- |';

const shown = (figure: number): string =>
  figure.toLocaleString('en', figure < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 });

function judge({ unit, ours, against, atLeast, atMost, limit }: Row) {
  const ratio = ours / (against?.figure ?? Number.NaN);
  const targets = [
    ...(atLeast ? [{ text: `≥ ${atLeast}×`, gap: 1 - ratio / atLeast }] : []),
    ...(atMost ? [{ text: `≤ ${atMost}×`, gap: ratio / atMost - 1 }] : []),
    ...(limit ? [{ text: `≤ ${shown(limit)}${unit}`, gap: ours / limit - 1 }] : []),
  ];
  return { ratio, targets, gap: Math.max(...targets.map((target) => target.gap)) };
}

function verdictOn(gap: number, parts?: Row[]): string {
  const whole = gap > 0 ? `**missed** by ${shown(Math.ceil(gap * 100))}%` : 'met';
  if (!parts) return whole;
  const missed = parts.filter((part) => judge(part).gap > 0).length;
  return `${whole}; ${missed} of ${parts.length} ${missed > 0 ? '**missed**' : 'missed'}`;
}

export function lineOf(row: Row): string {
  const { work, unit, ours, against, parts } = row;
  const { ratio, targets, gap } = judge(row);
  const cells = [
    work,
    shown(ours) + unit,
    against?.figure === undefined ? '' : `${against.name}: ${shown(against.figure)}${unit}`,
    Number.isFinite(ratio) ? `${shown(ratio)}×` : '',
    targets.map(({ text }) => text).join(', '),
    Number.isFinite(gap) ? verdictOn(gap, parts) : '',
  ];
  return `| ${cells.join(' | ')} |`;
}

/** By nearest rank. */
export const percentile = (figures: number[], share: number): number =>
  figures.toSorted((a, b) => a - b)[Math.ceil(share * figures.length) - 1] ?? Number.NaN;

export const median = (figures: number[]): number => percentile(figures, 0.5);

export const counted = (count: number): string => count.toLocaleString('en');
