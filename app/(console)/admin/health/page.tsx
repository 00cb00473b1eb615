import { consolePage, snapshot } from '@/app/console-page';
import { HealthView } from '@/components/admin/health-view';
import { systemHealth } from '@/server/queries/system-health';

export default consolePage({ path: '/admin/health', permission: 'audit' }, async ({ services }) => (
  <HealthView snapshot={snapshot('/system', await systemHealth(services))} />
));
