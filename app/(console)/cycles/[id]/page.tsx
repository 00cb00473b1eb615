import { notFound } from 'next/navigation';
import { consolePage, snapshot } from '@/app/console-page';
import { CycleView } from '@/components/cycles/cycle-view';
import { CycleDeliveries } from '@/components/deliveries/cycle-deliveries';
import { getCycle } from '@/server/queries/cycle';
import { listDeliveries } from '@/server/queries/deliveries';

export default consolePage({ path: '/cycles/{id}' }, async ({ services, id }) => {
  const cycle = (await getCycle(services, id)) ?? notFound();
  const takesCancel = services.catalogue.current(cycle.process)?.definition.events.has('cancel') ?? false;
  const deliveries = snapshot(`/deliveries?cycle=${id}`, await listDeliveries(services, { cycle: id }));
  return (
    <CycleView snapshot={snapshot(`/cycles/${id}`, cycle)} takesCancel={takesCancel}>
      <CycleDeliveries cycle={id} snapshot={deliveries} />
    </CycleView>
  );
});
