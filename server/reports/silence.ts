import sql from 'sql-template-tag';
import { ourIdentifiers } from '../queries/our-side';
import { select } from '../queries/select';
import type { Services } from '../runtime/services';
import { presentList } from './links';
import { dayOf, writeDay } from './periods';
import { freshen } from './projector';
import type { Partner, Report, Silence } from './views';

const FEWEST_GAPS = 5;
/** A long weekend is no silence. */
const SHORTEST_SILENCE = 5;
/** A partner that has been silent this much longer than it took to be noticed has left. */
const FORGOTTEN_AFTER = 90;

/** From the days on which a partner was heard, latest first. */
export function silenceOf(heard: number[], today: number): Omit<Silence, keyof Partner | 'list'> | undefined {
  const gaps = heard
    .slice(1)
    .map((day, index) => (heard[index] ?? day) - day)
    .sort((a, b) => a - b);
  const [last = today] = heard;
  const rank = (share: number) => gaps[Math.ceil(gaps.length * share) - 1] ?? 0;
  // One gap in twenty is set aside, so that a summer's closing does not hide every later silence.
  const longestGap = rank(0.95);
  const [days, unusual] = [today - last, Math.max(2 * longestGap, SHORTEST_SILENCE)];
  if (gaps.length < FEWEST_GAPS || days < unusual || days > unusual + FORGOTTEN_AFTER) return undefined;
  return { lastHeard: writeDay(last), days, usualGap: rank(0.5), longestGap, gaps: gaps.length };
}

/** The partners that are unusually silent by their own rhythm, the most unusual first. */
export async function silentPartners(services: Services): Promise<Report<Silence>> {
  const freshness = await freshen(services);
  // What is still to be counted may be the very news that would end a silence.
  if (freshness.behind) return { items: [], next: null, ...freshness };
  const today = dayOf(Date.now());
  const rows = await select<Partner & { heard: number[] }>(
    services,
    sql`SELECT identifier AS partner, name, days AS heard FROM report_party JOIN party ON id = party_id
        WHERE days[1] <= ${today - SHORTEST_SILENCE} AND cardinality(days) > ${FEWEST_GAPS} AND identifier <> ALL(${[...(await ourIdentifiers(services))]})`,
  );
  const items = rows.flatMap(({ heard, ...party }) => {
    const silence = silenceOf(heard, today);
    return silence ? { ...party, ...silence, list: presentList({ partner: party.partner }) } : [];
  });
  return { items: items.sort((a, b) => b.days / b.longestGap - a.days / a.longestGap), next: null, ...freshness };
}
