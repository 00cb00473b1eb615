import { getCycle } from '../../server/queries/cycle';
import { readFeed } from '../../server/queries/feed';
import { search } from '../../server/queries/search';
import type { Services } from '../../server/runtime/services';

/** What a user would ask of each cycle, without the sentences, which a release may word anew. */
export async function answersOf(services: Services) {
  const answers = [];
  for (const { id } of (await services.db.query('select id from cycle order by id')).rows) {
    const cycle = await getCycle(services, id);
    if (!cycle) throw new Error(`Cycle ${id} cannot be read.`);
    const { process, key, buyer, supplier, state, since, next, amount, currency, assignee } = cycle;
    answers.push({
      ...{ id, process, key, buyer, supplier, state, since, next, amount, currency, assignee },
      history: cycle.history.map((entry) => entry.state),
      documents: cycle.documents.map(({ type, number }) => [type, number]),
      escalations: cycle.escalations.map(({ reason, open }) => [reason, open]),
      emitted: (await readFeed(services, { subject: id, limit: 200 })).items.map(({ type, cursor }) => [type, cursor]),
      found: (await search(services, { q: key })).items.some((item) => item.id === id),
    });
  }
  return answers;
}
