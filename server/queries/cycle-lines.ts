// A page of an order's lines, each stage compared with the one before it. Pure.
import Big from 'big.js';
import type { Decimal } from '../documents/model';
import type { LineFigures } from '../processes/types';

const LINES_A_PAGE = 25;

/** What each stage is held against: the first of these that has begun, or else the order. */
const EARLIER = {
  confirmed: [],
  shipped: ['confirmed'],
  received: ['shipped', 'confirmed'],
  invoiced: ['shipped', 'confirmed'],
  paid: ['invoiced'],
} as const;

export type Stage = keyof typeof EARLIER;
const STAGES = Object.keys(EARLIER) as Stage[];

interface Difference {
  /** Negative for less. */
  by: Decimal;
  from: Stage | 'ordered';
}

export interface ComparedLine extends LineFigures {
  differences: Partial<Record<Stage, Difference>>;
}

export interface LinePage {
  items: ComparedLine[];
  /** The stages that some line has reached. A stage that none has is no difference yet. */
  begun: Stage[];
  total: number;
  differing: number;
  page: number;
  pages: number;
}

export function pageOfLines(lines: LineFigures[], wanted: { linePage?: number; differing?: boolean }): LinePage {
  const begun = STAGES.filter((stage) => lines.some((line) => Number(line[stage]) !== 0));
  const pairs = begun.map((stage) => {
    const from: Difference['from'] = EARLIER[stage].find((earlier) => begun.includes(earlier)) ?? 'ordered';
    return { stage, from };
  });
  // Quantities are written in one way only, so equal ones are equal as text.
  const unequal = (line: LineFigures) => pairs.filter(({ stage, from }) => line[stage] !== line[from]);
  const differing = lines.filter((line) => unequal(line).length > 0);
  const chosen = wanted.differing ? differing : lines;
  const pages = Math.max(1, Math.ceil(chosen.length / LINES_A_PAGE));
  const page = Math.min(wanted.linePage ?? 1, pages);
  const items = chosen.slice((page - 1) * LINES_A_PAGE, page * LINES_A_PAGE).map((line) => ({
    ...line,
    differences: Object.fromEntries(
      unequal(line).map(({ stage, from }) => [stage, { by: Big(line[stage]).minus(line[from]).toFixed(), from }]),
    ),
  }));
  return { items, begun, total: lines.length, differing: differing.length, page, pages };
}
