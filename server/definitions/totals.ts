// The browser uses this too.
import type { Tally, WhatIfReport } from './views';

/** A page counts a version's cycles in a state no further. */
export const MOST_COUNTED = 100_000;

export const NOTHING_YET: WhatIfReport = {
  cycles: 0,
  different: 0,
  escalations: { recorded: 0, before: 0, after: 0 },
  reasons: [],
  items: [],
  next: null,
};

const plus = (one: Tally, other: Tally): Tally => ({
  recorded: one.recorded + other.recorded,
  before: one.before + other.before,
  after: one.after + other.after,
});

/** Adds a part of a what-if to those before it, listing no more than `listed` cycles. */
export function withPart(report: WhatIfReport, part: WhatIfReport, listed: number): WhatIfReport {
  const reasons = new Map(report.reasons.map((row) => [row.reason, row]));
  for (const { reason, ...tally } of part.reasons) {
    reasons.set(reason, { reason, ...plus(reasons.get(reason) ?? NOTHING_YET.escalations, tally) });
  }
  return {
    cycles: report.cycles + part.cycles,
    different: report.different + part.different,
    escalations: plus(report.escalations, part.escalations),
    reasons: [...reasons.values()].sort((a, b) => a.reason.localeCompare(b.reason)),
    items: [...report.items, ...part.items].slice(0, listed),
    next: part.next,
  };
}
