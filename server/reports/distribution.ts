// How many cycles, and how much money, each state holds: now, on a past day, and over time.
import Big from 'big.js';
import sql from 'sql-template-tag';
import type { Day } from '../documents/model';
import { asMoney } from '../processes/decimal';
import { allOf, select } from '../queries/select';
import type { Services } from '../runtime/services';
import { advanceOutbox } from '../store/positions';
import { byActivity } from './activity';
import { pastList, presentList } from './links';
import { dayOf, readDay, writeDay } from './periods';
import { freshen } from './projector';
import { byState, knownStates, ofProcess, total } from './states';
import type { DayFigure, Freshness, Report, StateFigure, Timeline } from './views';

interface Row {
  process: string;
  state: string;
  currency: string;
  count: number;
  amount: string;
}

const POINTS = 30;

/** The present comes from the store's own counts, which a bulk load does not hold back. */
async function rowsOf(services: Services, process?: string, day?: Day): Promise<[Freshness, Row[]]> {
  if (day === undefined) {
    const asOf = new Date().toISOString();
    await advanceOutbox(services.db);
    const query = sql`SELECT process, state, currency, count::float8, amount FROM state_count WHERE count > 0 AND ${ofProcess(process)} ORDER BY currency`;
    return [{ asOf, behind: false }, await select<Row>(services, query)];
  }
  const query = sql`
    SELECT process, state, currency, sum(count)::float8 AS count, sum(amount) AS amount
    FROM report_state JOIN report_day ON state_id = id WHERE ${ofProcess(process)} AND day <= ${readDay(day)}
    GROUP BY 1, 2, 3 HAVING sum(count) > 0 ORDER BY currency`;
  return [await freshen(services), await select<Row>(services, query)];
}

/** With a day, as things stood at its end. */
export async function distribution(
  services: Services,
  { process, day }: { process?: string; day?: Day } = {},
): Promise<Report<StateFigure>> {
  const states = await knownStates(services, process);
  const [freshness, rows] = await rowsOf(services, process, day);
  const rowsIn = byState(rows);
  const items = states.flatMap(({ name, final, current }) => {
    const own = rowsIn(name);
    const filter = { process: name.process, state: name.state };
    const list = (currency?: string) =>
      day ? pastList({ of: 'day', ...filter, day, currency }) : presentList({ ...filter, currency });
    const money = own.flatMap(({ currency, count, amount }) =>
      currency ? { currency, amount: asMoney(new Big(amount)), count, list: list(currency) } : [],
    );
    return current || own.length > 0 ? { ...name, final, count: total(own), list: list(), money } : [];
  });
  return { items, next: null, ...freshness };
}

export interface TimelineFilter {
  process: string;
  /** The last of the days. */
  day?: Day;
  /** The days between two points. */
  every?: number;
  currency?: string;
}

export async function timeline(
  services: Services,
  { process, day, every = 1, currency }: TimelineFilter,
): Promise<Timeline> {
  const states = await knownStates(services, process);
  const freshness = await freshen(services);
  const last = day ? readDay(day) : dayOf(Date.now());
  const days = Array.from({ length: POINTS }, (_, index) => last - (POINTS - 1 - index) * every).filter(
    (each) => each >= 0,
  );
  const rowsIn = byState(
    await select<Omit<Row, 'currency'> & { point: number }>(
      services,
      sql`SELECT process, state, width_bucket(day - 1, ${days}::int[]) AS point, sum(count)::float8 AS count, sum(amount) AS amount
          FROM report_state JOIN report_day ON state_id = id
          WHERE ${allOf(ofProcess(process), sql`day <= ${last}`, currency !== undefined && sql`currency = ${currency}`)} GROUP BY 1, 2, 3`,
    ),
  );
  const items: DayFigure[] = [];
  for (const { name } of states) {
    let [count, amount] = [0, new Big(0)];
    for (const [index, each] of days.map(writeDay).entries()) {
      const change = rowsIn(name).find(({ point }) => point === index);
      count += change?.count ?? 0;
      amount = amount.plus(change?.amount ?? 0);
      if (count === 0) continue;
      const list = pastList({ of: 'day', process, state: name.state, day: each, currency });
      items.push({ ...name, day: each, count, amount: currency ? asMoney(amount) : null, list });
    }
  }
  return { items, next: null, days: days.map(writeDay), currency: currency ?? null, ...freshness };
}

/** The processes that have a cycle, those with the most under way first. */
export async function processesInUse(services: Services): Promise<string[]> {
  return byActivity((await distribution(services)).items).map(({ process }) => process);
}
