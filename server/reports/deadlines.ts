import { DateTime } from 'luxon';
import sql from 'sql-template-tag';
import type { CycleFilter } from '../queries/cycle-filter';
import { select } from '../queries/select';
import type { Services } from '../runtime/services';
import { presentList } from './links';
import { QUARTER_MS } from './periods';
import { freshen } from './projector';
import { byState, knownStates, ofProcess, total } from './states';
import type { Deadlines, Horizons, StateDeadlines } from './views';

interface Row {
  process: string;
  state: string;
  /** 0 is overdue, 1 today, 2 the rest of the week, and 3 next week. */
  span: number;
  count: number;
}

/** Today and this week run from now to the midnight that ends them in the zone. A week ends on Sunday. */
export async function deadlines(
  services: Services,
  { process, zone = 'UTC' }: { process?: string; zone?: string } = {},
): Promise<Deadlines> {
  const states = await knownStates(services, process);
  const freshness = await freshen(services);
  const now = DateTime.fromMillis(Date.now(), { zone });
  const tomorrow = now.plus({ days: 1 }).startOf('day');
  const monday = now.plus({ weeks: 1 }).startOf('week');
  const mondayAfter = now.plus({ weeks: 2 }).startOf('week');
  const quarterOf = (time: DateTime) => Math.floor(time.toMillis() / QUARTER_MS);
  const rows = await select<Row>(
    services,
    sql`SELECT process, state, width_bucket(quarter, ${[now, tomorrow, monday].map(quarterOf)}::int[]) AS span, sum(count)::float8 AS count
        FROM report_due JOIN report_state ON state_id = id WHERE quarter < ${quarterOf(mondayAfter)} AND ${ofProcess(process)} GROUP BY 1, 2, 3`,
  );

  function horizons(own: Row[], filter: CycleFilter): Horizons {
    const figure = (spans: number[], from: DateTime | undefined, to: DateTime) => ({
      count: total(own.filter(({ span }) => spans.includes(span))),
      list: presentList({
        ...filter,
        dueFrom: from?.toJSDate().toISOString(),
        dueTo: to.toJSDate().toISOString(),
        sort: 'deadline',
      }),
    });
    return {
      overdue: figure([0], undefined, now),
      today: figure([1], now, tomorrow),
      week: figure([1, 2], now, monday),
      nextWeek: figure([3], monday, mondayAfter),
    };
  }
  const rowsIn = byState(rows);
  const groups = new Map<string, Pick<StateDeadlines, 'process' | 'state' | 'step'> & { own: Row[] }>();
  for (const { name, step } of states) {
    const about = name.phase === 'error' ? { state: null, step: null } : { state: name.state, step };
    const key = `${about.state ?? ''} ${name.process}`;
    groups.set(key, { process: name.process, ...about, own: [...(groups.get(key)?.own ?? []), ...rowsIn(name)] });
  }
  const items = [...groups.values()].flatMap(({ own, ...about }) => {
    const filter: CycleFilter = about.state ? { state: about.state } : { phase: 'error' };
    return own.length > 0 ? { ...about, ...horizons(own, { process: about.process, ...filter }) } : [];
  });
  const processes = [...new Set(items.map((item) => item.process))].map((each) => ({
    process: each,
    ...horizons(
      rows.filter((row) => row.process === each),
      { process: each },
    ),
  }));
  return { items, next: null, zone, total: horizons(rows, { process }), processes, ...freshness };
}
