import sql from 'sql-template-tag';
import { phaseOf } from '../engine/decide';
import type { Services } from '../runtime/services';
import { advanceOutbox } from '../store/positions';
import { storedVersions } from './definitions';
import { select } from './select';
import type { Page, StateCount } from './views';

/** The states that hold a cycle, in the order of their definitions. Test cycles are left out. */
export async function stateCounts(services: Services): Promise<Page<StateCount>> {
  await advanceOutbox(services.db);
  const rows = await select<Omit<StateCount, 'phase'>>(
    services,
    sql`SELECT process, state, sum(count)::float8 AS count FROM state_count WHERE count > 0 GROUP BY 1, 2`,
  );
  const unlisted = new Map(rows.map((row) => [`${row.process}/${row.state}`, row]));
  const items: StateCount[] = [];
  // Earlier versions follow the current ones, for the states that only they have.
  for (const { definition } of [...services.catalogue.all(), ...(await storedVersions(services))]) {
    for (const state of definition.states.values()) {
      const key = `${definition.name}/${state.name}`;
      const row = unlisted.get(key);
      if (row) items.push({ ...row, phase: phaseOf(state) });
      unlisted.delete(key);
    }
  }
  return { items, next: null };
}
