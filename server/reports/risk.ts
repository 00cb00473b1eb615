// The cycles that are likely to miss their deadline, judged from their partner's own past.
import sql from 'sql-template-tag';
import { stepOf } from '../processes/vocabularies';
import { summariesOf } from '../queries/cycle-summary';
import { storedVersions } from '../queries/definitions';
import { ourIdentifiers } from '../queries/our-side';
import { DEFAULT_LIMIT, numberCursor, type Paging } from '../queries/paging';
import { select } from '../queries/select';
import type { CycleSummary } from '../queries/views';
import type { Services } from '../runtime/services';
import { defineWords, type Language, say } from '../words';
import { judgedUnder, owersOf } from './duties';
import { LATE } from './facts';
import { freshen } from './projector';
import type { Partner, Risk, Risks } from './views';

/** Fewer late steps than this are no habit. */
const FEWEST_LATE = 3;
const NEAREST_DEADLINES = 10_000;

const words = defineWords({
  fromStart: [
    '{partner} has been late with {step} {late, number} times out of {comparable, number}.',
    '{partner} a été en retard pour {step} {late, number} fois sur {comparable, number}.',
  ],
  fromHere: [
    '{elapsed, number, percent} of the time allowed has gone. When {step} was still missing at that point, {partner} was late {late, number} times out of {comparable, number}.',
    '{elapsed, number, percent} du délai est écoulé. Quand {step} manquait encore à ce stade, {partner} a été en retard {late, number} fois sur {comparable, number}.',
  ],
  anyStep: ['this step', 'cette étape'],
});

function reasonOf(
  { process, next }: CycleSummary,
  { partner, name, ...odds }: Omit<Risk, 'reason'>,
  language: Language,
): string {
  const what = next && stepOf(process, next.step)?.what;
  const step = what ? say(what, language) : words(language)('anyStep');
  return words(language)(odds.elapsed === 0 ? 'fromStart' : 'fromHere', { ...odds, partner: name ?? partner, step });
}

interface Row extends Partner, Pick<Risk, 'comparable' | 'late'> {
  id: string;
  tenths: number;
}

/** Soonest first. A cycle is likely to be late when, from the point that it has reached, its partner mostly was. */
export async function risks(services: Services, { limit = DEFAULT_LIMIT, after = '0' }: Paging = {}): Promise<Risks> {
  const [versions, ours] = await Promise.all([storedVersions(services), ourIdentifiers(services)]);
  const freshness = await freshen(services);
  const owed = versions.flatMap(({ id: version, definition }) =>
    [...definition.states.keys()].flatMap((state) =>
      owersOf(definition, state).map((role) => ({
        version,
        process: definition.name,
        state,
        judged: judgedUnder(definition, state),
        role,
      })),
    ),
  );
  const [now, skipped] = [new Date(), numberCursor(after)];
  const [found] = await select<{ count: number; horizon: Date | null; rows: Row[] | null }>(
    services,
    sql`WITH near AS (
          SELECT id, definition_id, state, since, deadline, buyer_id, supplier_id FROM cycle
          WHERE deadline > ${now} AND NOT test ORDER BY deadline LIMIT ${NEAREST_DEADLINES}),
        waiting AS (
          SELECT near.id, deadline, s.id AS state_id, CASE role WHEN 'buyer' THEN buyer_id ELSE supplier_id END AS party_id,
            floor(10 * greatest(date_part('epoch', ${now} - since), 0) / greatest(date_part('epoch', deadline - since), 1))::int AS tenths
          FROM json_to_recordset(${JSON.stringify(owed)}) AS owed (version int, process text, state text, judged text, role text)
          JOIN report_state s ON s.process = owed.process AND s.state = judged
          JOIN near ON definition_id = version AND near.state = owed.state),
        alike AS (
          SELECT party_id, state_id, tenths, array_agg(id) AS ids, array_agg(deadline) AS deadlines FROM waiting GROUP BY 1, 2, 3),
        odds AS MATERIALIZED (
          SELECT ids, deadlines, tenths, comparable, late, identifier AS partner, name
          FROM alike JOIN party ON party.id = party_id, LATERAL (
            SELECT sum(count) AS comparable, sum(count) FILTER (WHERE p.tenths = ${LATE}) AS late FROM report_pace p
            WHERE p.party_id = alike.party_id AND p.state_id = alike.state_id AND p.tenths >= alike.tenths) past
          WHERE late >= ${FEWEST_LATE} AND 2 * late >= comparable AND identifier <> ALL(${[...ours]})),
        risky AS (
          SELECT DISTINCT ON (deadline, id) id, deadline, tenths, comparable, late, partner, name
          FROM odds, unnest(ids, deadlines) AS one (id, deadline) ORDER BY deadline, id, partner)
        SELECT (SELECT count(*)::int FROM risky) AS count,
          (SELECT max(deadline) FROM near HAVING count(*) = ${NEAREST_DEADLINES}) AS horizon,
          (SELECT json_agg(page) FROM (SELECT * FROM risky ORDER BY deadline, id OFFSET ${skipped} LIMIT ${limit}) page) AS rows`,
  );
  const { count = 0, horizon, rows } = found ?? {};
  const byId = new Map(rows?.map((row) => [row.id, row]));
  const items = (await summariesOf(services, rows ?? [])).flatMap((cycle) => {
    const row = byId.get(cycle.id);
    if (!row) return [];
    const risk = {
      partner: row.partner,
      name: row.name,
      elapsed: row.tenths / 10,
      comparable: row.comparable,
      late: row.late,
    };
    return {
      ...cycle,
      risk: { ...risk, reason: { en: reasonOf(cycle, risk, 'en'), fr: reasonOf(cycle, risk, 'fr') } },
    };
  });
  const next = skipped + limit < count ? String(skipped + limit) : null;
  return { items, next, count, list: '/reports/at-risk', horizon: horizon?.toISOString() ?? null, ...freshness };
}
