import { notFound } from 'next/navigation';
import { consolePage, snapshot } from '@/app/console-page';
import { CycleView } from '@/components/cycles/cycle-view';
import { href } from '@/components/url';
import { may } from '@/server/auth/roles';
import { listUsers } from '@/server/auth/users';
import { cyclePageFilter, getCyclePage } from '@/server/queries/cycle-page';

export default consolePage(
  { path: '/cycles/{id}', filters: cyclePageFilter },
  async ({ services, principal, id, filters }) => {
    const cycle = (await getCyclePage(services, id, filters)) ?? notFound();
    const users = may(principal, 'resolve') ? await listUsers(services) : [];
    return (
      <CycleView
        snapshot={snapshot(href(`/cycles/${id}/page`, filters), cycle)}
        filters={filters}
        viewer={principal.actorId}
        assignees={users.flatMap(({ name, disabled }) => (disabled ? [] : name))}
      />
    );
  },
);
