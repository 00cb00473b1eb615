import sql from 'sql-template-tag';
import { select } from '../queries/select';
import type { Services } from '../runtime/services';
import { pastList } from './links';
import { firstMonth, writeMonth } from './periods';
import { freshen } from './projector';
import { byState, knownStates, ofProcess, total } from './states';
import type { Duration, Period, Report } from './views';

/** The nearest rank of a histogram in ascending order, and how many took at least that long. */
function percentile(histogram: { seconds: number; count: number }[], percent: number) {
  const size = total(histogram);
  let below = 0;
  for (const { seconds, count } of histogram) {
    if ((below + count) * 100 >= size * percent) return { seconds, count: size - below };
    below += count;
  }
  return { seconds: 0, count: 0 };
}

/** The time spent in each state, by the cycles that have left it in the period. */
export async function durations(
  services: Services,
  { process, months }: { process?: string; months?: number } = {},
): Promise<Report<Duration, Period>> {
  const states = await knownStates(services, process);
  const freshness = await freshen(services);
  const first = firstMonth(months);
  const rowsIn = byState(
    await select<{ process: string; state: string; seconds: number; count: number }>(
      services,
      sql`SELECT process, state, seconds, count FROM report_state, LATERAL (
            SELECT seconds, sum(count)::float8 AS count FROM report_stay WHERE state_id = id AND month >= ${first} AND count > 0 GROUP BY 1) stays
          WHERE ${ofProcess(process)} ORDER BY seconds`,
    ),
  );
  const items = states.flatMap(({ name }) => {
    const histogram = rowsIn(name);
    const list = (atLeast?: number) =>
      pastList({ of: 'stay', process: name.process, state: name.state, from: writeMonth(first), atLeast });
    const at = (percent: number) => {
      const found = percentile(histogram, percent);
      return { ...found, list: list(found.seconds) };
    };
    return histogram.length > 0 ? { ...name, count: total(histogram), list: list(), median: at(50), p90: at(90) } : [];
  });
  return { items, next: null, from: `${writeMonth(first)}-01`, ...freshness };
}
