import { consolePage } from '@/app/console-page';
import { UsersView } from '@/components/admin/users-view';
import { listUsers } from '@/server/auth/users';

export default consolePage({ path: '/admin/users', permission: 'administer' }, async ({ services, principal }) => (
  <UsersView users={await listUsers(services)} me={principal.name} />
));
