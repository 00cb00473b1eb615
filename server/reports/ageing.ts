import sql from 'sql-template-tag';
import { select } from '../queries/select';
import type { Services } from '../runtime/services';
import { presentList } from './links';
import { dayOf, writeDay } from './periods';
import { freshen } from './projector';
import { byState, knownStates, ofProcess } from './states';
import type { Ageing, Report } from './views';

/** The least age of each band, in days. */
const BANDS = [0, 1, 3, 8, 15, 31, 61];

/** How long the unfinished cycles have been in their states. */
export async function ageing(services: Services, { process }: { process?: string } = {}): Promise<Report<Ageing>> {
  const states = await knownStates(services, process);
  const freshness = await freshen(services);
  const today = dayOf(Date.now());
  const rowsIn = byState(
    await select<{ process: string; state: string; band: number; count: number }>(
      services,
      sql`SELECT process, state, width_bucket(${today} - day, ${BANDS.slice(1)}::int[]) AS band, sum(standing)::float8 AS count
          FROM report_state JOIN report_day ON state_id = id WHERE ${ofProcess(process)} AND standing > 0 GROUP BY 1, 2, 3`,
    ),
  );
  const items = states.flatMap(({ name, final }) => {
    const rows = rowsIn(name);
    if (final || rows.length === 0) return [];
    const ages = BANDS.map((least, index) => {
      const next = BANDS[index + 1];
      const sinceFrom = next === undefined ? undefined : writeDay(today - next + 1);
      const sinceTo = least === 0 ? undefined : writeDay(today - least + 1);
      const count = rows.find(({ band }) => band === index)?.count ?? 0;
      const list = presentList({ process: name.process, state: name.state, sinceFrom, sinceTo });
      return { least, most: next === undefined ? null : next - 1, count, list };
    });
    return { ...name, ages };
  });
  return { items, next: null, ...freshness };
}
