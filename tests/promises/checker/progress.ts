import pMap from 'p-map';
import { getCycle } from '../../../server/queries/cycle';
import type { Services } from '../../../server/runtime/services';
import { groupBy, nameOf, type SeenCycle } from './cycles';
import type { Diary, Ending } from './diary';
import type { Report } from './faults';

// A hold with candidates has seen its namesakes, and waits for a person to choose.
const LEFT_UNDONE = `
  (select process || ' ' || key || ' has an overdue deadline that has not fired' as message from cycle
    where due_at <= to_timestamp($1 / 1000::float8) limit 100)
  union all (select event || ' is held for ' || process || ' ' || key || ', which exists'
    from hold join cycle on key = cites and awaits = 'cycle ' || process || ' ' || key where candidates = '{}' limit 100)
  union all (select 'The file ' || id || ' was not read to its end' from interchange where document_count is null limit 100)
  union all (select 'The cycles have not been told of the deliveries to ' || destination from delivery_report limit 100)`;

const cents = (amount?: string | null): number => Math.round(Number(amount) * 100);

/** Too much means that something counted twice, and too little that something was lost. */
async function checkTotals(services: Services, { id }: SeenCycle, ending: Ending, report: Report): Promise<void> {
  const { lines = [], totals } = (await getCycle(services, id)) ?? {};
  const shipped = lines.reduce((units, line) => units + Number(line.shipped), 0);
  const actual: Record<string, number> = { shipped, invoiced: cents(totals?.invoiced), paid: cents(totals?.paid) };
  for (const [name, meant] of Object.entries(ending.totals ?? {})) {
    const found = actual[name] ?? 0;
    if (found !== meant)
      report(found > meant ? 'duplicate' : 'survives', `${nameOf(ending)} has ${found} ${name}, not ${meant}`);
  }
}

export async function checkProgress(
  services: Services,
  diary: Diary,
  cycles: SeenCycle[],
  now: number,
  report: Report,
) {
  const { rows } = await services.db.query<{ message: string }>(LEFT_UNDONE, [now]);
  for (const { message } of rows) report('progress', message);
  const named = groupBy(cycles, nameOf);
  async function checkEnding(ending: Ending): Promise<void> {
    const cycle = named.get(nameOf(ending))?.at(-1);
    if (!cycle || !ending.states.includes(cycle.state)) {
      const meant = ending.states.join(' or ');
      report('progress', `${nameOf(ending)} has all that makes it ${meant}, and is ${cycle?.state ?? 'unknown'}`);
    } else if (ending.totals) await checkTotals(services, cycle, ending, report);
  }
  await pMap(diary.endings, checkEnding, { concurrency: 4 });
}
