import { cycleFilter } from '../queries/cycle-filter';
import { cycleSort } from '../queries/cycle-order';
import { countCycles, listCycles } from '../queries/cycles';
import type { CycleSummary } from '../queries/views';
import type { Language } from '../words';
import { list, paging } from './reads';
import type { Route } from './route';

export const toRow = ({ next, french, ...cycle }: CycleSummary, language: Language) => ({
  ...cycle,
  ...(language === 'fr' && french),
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
