import { z } from 'zod';
import { consolePage, PAGE_SIZE, snapshot } from '@/app/console-page';
import { QueueView } from '@/components/queue/queue-view';
import { href } from '@/components/url';
import { queueQuery } from '@/server/api/queue';
import { may } from '@/server/auth/roles';
import { listUsers } from '@/server/auth/users';
import { queueChoices, queueCounts } from '@/server/queries/queue/counts';
import { listQueue } from '@/server/queries/queue/list';

const filters = z.object(queueQuery).omit({ limit: true });

export default consolePage({ path: '/queue', filters }, async ({ services, principal, filters }) => {
  const { sort: _sort, after: _after, ...filter } = filters;
  const { kind, ...ofAnyKind } = filter;
  const query = { ...filters, limit: PAGE_SIZE };
  const [page, counts, choices, users] = await Promise.all([
    listQueue(services, principal, query),
    queueCounts(services, principal, ofAnyKind),
    queueChoices(services, principal, kind),
    listUsers(services),
  ]);
  const assignees = users.filter((user) => !user.disabled && may(user, 'request')).map(({ name }) => name);
  return (
    <QueueView
      snapshot={snapshot(href('/queue', query), page)}
      counts={snapshot(href('/stats/queue', ofAnyKind), counts)}
      choices={choices}
      filters={filters}
      filter={filter}
      people={{ me: { id: principal.actorId, name: principal.name }, assignees }}
    />
  );
});
