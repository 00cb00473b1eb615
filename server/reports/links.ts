import type { CycleFilter } from '../queries/cycle-filter';
import type { ListFilter } from './lists';

function link(path: string, filter: Record<string, string | number | boolean | undefined>): string {
  const given = Object.entries(filter).flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]]));
  return `${path}?${new URLSearchParams(given)}`;
}

/** The cycles as they are now. */
export const presentList = (filter: CycleFilter & { sort?: 'deadline' }): string =>
  link('/cycles', { ...filter, test: false });

export const pastList = (filter: ListFilter): string => link('/reports/cycles', filter);
