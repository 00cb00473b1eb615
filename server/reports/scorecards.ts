import sql from 'sql-template-tag';
import { ourIdentifiers } from '../queries/our-side';
import { DEFAULT_LIMIT, numberCursor, type Paging, pageOf } from '../queries/paging';
import { allOf, select } from '../queries/select';
import type { Services } from '../runtime/services';
import { pastList } from './links';
import { firstMonth, writeMonth } from './periods';
import { freshen } from './projector';
import { knownStates, ofProcess } from './states';
import type { Period, Report, Score, Scorecard } from './views';

interface ScorecardFilter extends Paging {
  process?: string;
  partner?: string;
  months?: number;
}

interface Row extends Omit<Scorecard, 'scores'> {
  tallies: { process: string; state: string; good: number; bad: number }[];
}

/** The partners with the most late steps and rejections come first, and our own parties last. */
export async function scorecards(services: Services, filter: ScorecardFilter = {}): Promise<Report<Scorecard, Period>> {
  const { limit = DEFAULT_LIMIT, after = '0' } = filter;
  const [states, ours] = await Promise.all([knownStates(services, filter.process), ourIdentifiers(services)]);
  const freshness = await freshen(services);
  const [first, skipped] = [firstMonth(filter.months), numberCursor(after)];
  const where = allOf(
    sql`month >= ${first} AND good + bad > 0`,
    filter.process !== undefined && sql`state_id IN (SELECT id FROM report_state WHERE ${ofProcess(filter.process)})`,
    filter.partner !== undefined && sql`party_id = (SELECT id FROM party WHERE identifier = ${filter.partner})`,
  );
  const rows = await select<Row>(
    services,
    sql`WITH sums AS (SELECT party_id, state_id, sum(good) AS good, sum(bad) AS bad FROM report_score WHERE ${where} GROUP BY 1, 2),
        page AS (
          SELECT id, identifier, name, identifier = ANY(${[...ours]}) AS ours, sum(bad) AS faults
          FROM sums JOIN party ON id = party_id GROUP BY id ORDER BY ours, faults DESC, id OFFSET ${skipped} LIMIT ${limit + 1})
        SELECT identifier AS partner, name, ours,
          json_agg(json_build_object('process', process, 'state', state, 'good', good, 'bad', bad)) AS tallies
        FROM page JOIN sums ON party_id = page.id JOIN report_state ON report_state.id = state_id
        GROUP BY page.id, identifier, name, ours, faults ORDER BY ours, faults DESC, page.id`,
  );

  const from = writeMonth(first);
  const cards = rows.map(({ tallies, ...party }) => {
    const scores = tallies.map(({ process, state, good, bad }): Score => {
      const about = { process, partner: party.partner, from };
      const figure = (count: number, outcome?: 'good' | 'bad') => ({
        count,
        list: pastList(state ? { of: 'step', ...about, state, outcome } : { of: 'rejection', ...about, outcome }),
      });
      const index = states.findIndex(({ name }) => name.process === process && name.state === (state || name.state));
      const [step = null, rank] = state ? [states[index]?.step, index] : [null, states.length + index];
      return {
        process,
        state: state || null,
        step,
        rank,
        ...figure(good + bad),
        good: figure(good, 'good'),
        bad: figure(bad, 'bad'),
      };
    });
    return { ...party, scores: scores.sort((a, b) => a.rank - b.rank) };
  });
  return { ...pageOf(cards, limit, () => String(skipped + limit)), from: `${from}-01`, ...freshness };
}
