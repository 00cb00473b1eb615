import { cycleFilter } from '../queries/cycle-filter';
import { cycleSort } from '../queries/cycle-order';
import { countCycles, listCycles } from '../queries/cycles';
import type { CycleSummary } from '../queries/views';
import { list, paging } from './reads';
import type { Route } from './route';

export const toRow = ({ next, ...cycle }: CycleSummary) => ({
  ...cycle,
  nextStep: next?.step ?? null,
  nextDeadline: next?.deadline ?? null,
});

export const cycleLists: Route[] = [
  {
    ...list(
      '/cycles',
      'Cycles, newest first',
      { ...cycleFilter.shape, sort: cycleSort.optional(), ...paging },
      listCycles,
    ),
    toRow,
  },
  list('/stats/cycles', 'How many cycles match a filter', cycleFilter.shape, countCycles),
];
