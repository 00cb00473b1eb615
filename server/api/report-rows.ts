// The reports as rows of a spreadsheet: one figure in each cell, and the same columns in every row.

import { total } from '../reports/states';
import {
  type Ageing,
  type Duration,
  HORIZONS,
  type RiskyCycle,
  type Scorecard,
  type StateDeadlines,
  type StateFigure,
} from '../reports/views';
import type { Language } from '../words';
import { toRow } from './cycles';

/** A row for each currency, and one for the cycles that have none, so that the counts add up to the state's. */
export function stateRows({ process, state, phase, count, money }: StateFigure) {
  const unpriced = { currency: null, count: count - total(money), amount: null };
  const parts = unpriced.count > 0 || money.length === 0 ? [...money, unpriced] : money;
  return parts.map(({ currency, count, amount }) => ({ process, state, phase, currency, count, amount }));
}

export const ageRows = ({ ages, ...state }: Ageing) =>
  ages.map(({ least, most, count }) => ({ ...state, leastDays: least, mostDays: most, count }));

export const deadlineRow = ({ process, state, step, ...horizons }: StateDeadlines) => ({
  ...{ process, state, step },
  ...Object.fromEntries(HORIZONS.map((horizon) => [horizon, horizons[horizon].count])),
});

export const durationRow = ({ list: _, median, p90, ...state }: Duration) => ({
  ...state,
  medianSeconds: median.seconds,
  p90Seconds: p90.seconds,
});

export const scoreRows = ({ scores, ...party }: Scorecard) =>
  scores.map(({ process, state, step, count, good, bad }) => ({
    ...party,
    ...{ process, measure: state ? 'on time' : 'not rejected', state, step, count, good: good.count, bad: bad.count },
  }));

export const riskRow = ({ risk, ...cycle }: RiskyCycle, language: Language) => ({
  ...toRow(cycle, language),
  reason: risk.reason[language],
});
