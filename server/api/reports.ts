import { IANAZone } from 'luxon';
import { z } from 'zod';
import { ageing } from '../reports/ageing';
import { deadlines } from '../reports/deadlines';
import { distribution, timeline } from '../reports/distribution';
import { durations } from '../reports/durations';
import { day, listCounted, listFilter, NO_SUCH_KIND, name } from '../reports/lists';
import { rebuildReports } from '../reports/rebuild';
import { risks } from '../reports/risk';
import { scorecards } from '../reports/scorecards';
import { silentPartners } from '../reports/silence';
import { action, withReason } from './actions';
import { toRow } from './cycles';
import { list, paging } from './reads';
import { ageRows, deadlineRow, durationRow, riskRow, scoreRows, stateRows } from './report-rows';
import type { Route } from './route';
import { validate } from './validation';

const wholeNumber = (least: number, most: number) => {
  const range = `must be a whole number from ${least} to ${most}`;
  return z.coerce.number(range).int(range).min(least, range).max(most, range).optional();
};

export const reportFilters = {
  process: name.optional(),
  day: day.optional(),
  currency: name.optional(),
  partner: name.optional(),
  every: wholeNumber(1, 92),
  months: wholeNumber(0, 24),
};

const { process, currency, partner, every, months } = reportFilters;
const zone = name.refine((each) => IANAZone.isValidZone(each), 'must be a time zone, such as Europe/Paris').optional();
/** Which of these a list takes depends on `of`. */
const counted = Object.fromEntries(
  listFilter.options.flatMap(({ shape }) => Object.keys(shape).map((key) => [key, z.string().optional()])),
);

// The reports of a few items take the paging of every list, so that they export, and always give them all.
export const reports: Route[] = [
  {
    ...list(
      '/reports/states',
      'Cycles and money in each state, now or at the end of a day',
      { ...paging, process, day: day.optional() },
      distribution,
    ),
    toRow: stateRows,
  },
  list(
    '/reports/timeline',
    'The states of one process on thirty days',
    { ...paging, process: name, day: day.optional(), every, currency },
    timeline,
  ),
  {
    ...list('/reports/ageing', 'How long unfinished cycles have been in their states', { ...paging, process }, ageing),
    toRow: ageRows,
  },
  {
    ...list(
      '/reports/deadlines',
      'Deadlines that are overdue, and due today, this week and next',
      { ...paging, process, zone },
      deadlines,
    ),
    toRow: deadlineRow,
  },
  {
    ...list(
      '/reports/durations',
      'The median and 90th percentile of the time in each state',
      { ...paging, process, months },
      durations,
    ),
    toRow: durationRow,
  },
  {
    ...list(
      '/reports/scorecards',
      'Each partner’s on-time and rejection rates',
      { ...paging, process, partner, months },
      scorecards,
    ),
    toRow: scoreRows,
  },
  list('/reports/silent', 'Partners that are unusually silent', paging, silentPartners),
  {
    ...list('/reports/at-risk', 'Cycles that are likely to miss their deadline, soonest first', paging, risks),
    toRow: riskRow,
  },
  {
    ...list(
      '/reports/cycles',
      'The cycles behind a figure of the past',
      {
        ...counted,
        of: z.enum(
          listFilter.options.map(({ shape }) => shape.of.value),
          NO_SUCH_KIND,
        ),
        ...paging,
      },
      (services, { limit, after, ...filter }) => listCounted(services, validate(listFilter, filter), { limit, after }),
    ),
    toRow,
  },
  action(
    {
      path: '/reports/rebuild',
      summary: 'Count the reports again from the history',
      permission: 'administer',
      body: withReason,
    },
    async ({ services, principal }, input) => {
      await rebuildReports(services, principal, input);
      return { rebuilding: true };
    },
  ),
];
