import { notFound } from 'next/navigation';
import { consolePage, snapshot } from '@/app/console-page';
import { CycleView } from '@/components/cycles/cycle-view';
import { getCycle } from '@/server/queries/cycle';

export default consolePage({ path: '/cycles/{id}' }, async ({ services, id }) => {
  const cycle = (await getCycle(services, id)) ?? notFound();
  const takesCancel = services.catalogue.current(cycle.process)?.definition.events.has('cancel') ?? false;
  return <CycleView snapshot={snapshot(`/cycles/${id}`, cycle)} takesCancel={takesCancel} />;
});
