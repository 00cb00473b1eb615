// What the reports give. Test cycles are in none of them.
import type { Day, Decimal } from '../documents/model';
import type { CycleSummary, Page } from '../queries/views';

/** A number of cycles, and the path that lists exactly those, in the console and under `/api/v1`. */
export interface Figure {
  count: number;
  list: string;
}

export interface Freshness {
  asOf: string;
  /** Events recorded since `asOf` are still to be counted. */
  behind: boolean;
}

export type Report<Item, More = unknown> = Page<Item> & Freshness & More;

/** The cycles behind a figure, with their number. */
export type Counted = Report<CycleSummary, { count: number }>;

export interface StateName {
  process: string;
  state: string;
  phase: CycleSummary['phase'];
}

interface Money extends Figure {
  currency: string;
  amount: Decimal;
}

export interface StateFigure extends StateName, Figure {
  /** No cycle leaves it by itself. An error state may be final too. */
  final: boolean;
  money: Money[];
}

export interface DayFigure extends StateName, Figure {
  day: Day;
  /** Where the report was asked for one currency. */
  amount: Decimal | null;
}

export type Timeline = Report<DayFigure, { days: Day[]; currency: string | null }>;

export interface Age extends Figure {
  /** Whole days since it entered the state. */
  least: number;
  most: number | null;
}

export interface Ageing extends StateName {
  ages: Age[];
}

export const HORIZONS = ['overdue', 'today', 'week', 'nextWeek'] as const;
type Horizon = (typeof HORIZONS)[number];
export type Horizons = Record<Horizon, Figure>;

export interface StateDeadlines extends Horizons {
  process: string;
  /** Null for all of the process's error states, which share one item. */
  state: string | null;
  /** The event that the state awaits. */
  step: string | null;
}

export type Deadlines = Report<
  StateDeadlines,
  { zone: string; total: Horizons; processes: (Horizons & { process: string })[] }
>;

/** Its figure is the cycles that stayed at least so long. */
export interface Percentile extends Figure {
  seconds: number;
}

export interface Duration extends StateName, Figure {
  median: Percentile;
  p90: Percentile;
}

/** The first day of the period, which runs up to now. */
export type Period = { from: Day };

export interface Partner {
  partner: string;
  name: string | null;
}

export interface Score extends Figure {
  process: string;
  /** The first state that awaits the step. Both are null in a rejection rate. */
  state: string | null;
  step: string | null;
  /** Orders the scores of different partners alike: steps as their definitions do, then rejections. */
  rank: number;
  /** On time, or never rejected. */
  good: Figure;
  bad: Figure;
}

export interface Scorecard extends Partner {
  /** It is one of our own parties. */
  ours: boolean;
  scores: Score[];
}

export interface Silence extends Partner {
  lastHeard: Day;
  days: number;
  /** The median and the longest of its ordinary gaps, in days, and how many gaps that is judged from. */
  usualGap: number;
  longestGap: number;
  gaps: number;
  /** Its cycles. */
  list: string;
}

export interface Risk extends Partner {
  /** How much of the time allowed has gone, rounded down to a tenth. */
  elapsed: number;
  /** The partner's past steps of this kind that were still missing at that point, and those of them that were late. */
  comparable: number;
  late: number;
  reason: Record<'en' | 'fr', string>;
}

export type RiskyCycle = CycleSummary & { risk: Risk };

/** `horizon` is the last deadline looked at, where there were too many to look at all. */
export type Risks = Report<RiskyCycle, Figure & { horizon: string | null }>;
