import { notFound } from 'next/navigation';
import { consolePage, snapshot } from '@/app/console-page';
import { CycleView } from '@/components/cycles/cycle-view';
import { CycleDeliveries } from '@/components/deliveries/cycle-deliveries';
import { may } from '@/server/auth/roles';
import { listUsers } from '@/server/auth/users';
import { getCycle } from '@/server/queries/cycle';
import { listDeliveries } from '@/server/queries/deliveries';

export default consolePage({ path: '/cycles/{id}' }, async ({ services, principal, id }) => {
  const cycle = (await getCycle(services, id)) ?? notFound();
  const users = may(principal, 'resolve') ? await listUsers(services) : [];
  const assignees = users.flatMap(({ name, disabled }) => (disabled ? [] : name));
  const deliveries = snapshot(`/deliveries?cycle=${id}`, await listDeliveries(services, { cycle: id }));
  return (
    <CycleView snapshot={snapshot(`/cycles/${id}`, cycle)} viewer={principal.actorId} assignees={assignees}>
      <CycleDeliveries cycle={id} snapshot={deliveries} />
    </CycleView>
  );
});
