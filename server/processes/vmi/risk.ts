import { planOf } from './plan';
import type { Position } from './position';

/** The gravest first. */
const RISKS = ['out', 'low', 'unreported', 'replenishing', 'fine', 'unknown', 'retired'] as const;
export type Risk = (typeof RISKS)[number];

/** `low` has too little under way, and `replenishing` enough. */
export function riskOf(position: Position): Risk {
  const { stage, stock } = planOf(position);
  if (position.retired) return 'retired';
  if (stage === 'unreported') return stage;
  if (stage === 'watched') return 'unknown';
  if (stock?.lte(0)) return 'out';
  if (stage === 'low' || stage === 'doubtful') return 'low';
  return stage === 'stocked' ? 'fine' : 'replenishing';
}

const STEPS = 10_000;

/** By risk, and then by the stock in percent of its reorder point. */
export function rankOf(position: Position): number {
  const { stock, thresholds } = planOf(position);
  const percent = (100 * Number(stock ?? 0)) / (Number(thresholds.reorderPoint?.value) || 1);
  return RISKS.indexOf(riskOf(position)) * STEPS + Math.min(Math.max(Math.round(percent), 0), STEPS - 1);
}
