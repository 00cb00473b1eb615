import { distribution } from '../reports/distribution';
import type { Services } from '../runtime/services';
import type { Page, StateCount } from './views';

/** The states that hold a cycle, in the order of their definitions. Test cycles are left out. */
export async function stateCounts(services: Services): Promise<Page<StateCount>> {
  const { items } = await distribution(services);
  return {
    items: items.flatMap(({ process, state, count, phase }) => (count > 0 ? { process, state, count, phase } : [])),
    next: null,
  };
}
