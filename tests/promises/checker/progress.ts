import type { Services } from '../../../server/runtime/services';
import { groupBy, nameOf, type SeenCycle } from './cycles';
import type { Diary } from './diary';
import type { Report } from './faults';

// A hold with candidates has seen its namesakes, and waits for a person to choose.
const LEFT_UNDONE = `
  (select process || ' ' || key || ' has an overdue deadline that has not fired' as message from cycle
    where due_at <= to_timestamp($1 / 1000::float8) limit 100)
  union all (select event || ' is held for ' || process || ' ' || key || ', which exists'
    from hold join cycle on key = cites and awaits = 'cycle ' || process || ' ' || key where candidates = '{}' limit 100)
  union all (select 'The file ' || id || ' was not read to its end' from interchange where document_count is null limit 100)
  union all (select 'The cycles have not been told of the deliveries to ' || destination from delivery_report limit 100)`;

export async function checkProgress({ db }: Services, diary: Diary, cycles: SeenCycle[], now: number, report: Report) {
  for (const { message } of (await db.query<{ message: string }>(LEFT_UNDONE, [now])).rows) report('progress', message);
  const named = groupBy(cycles, nameOf);
  for (const { states, ...target } of diary.endings) {
    const state = named.get(nameOf(target))?.at(-1)?.state;
    if (state !== undefined && states.includes(state)) continue;
    report('progress', `${nameOf(target)} has all that makes it ${states.join(' or ')}, and is ${state ?? 'unknown'}`);
  }
}
