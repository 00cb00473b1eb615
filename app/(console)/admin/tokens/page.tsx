import { consolePage } from '@/app/console-page';
import { TokensView } from '@/components/admin/tokens-view';
import { listTokens } from '@/server/auth/tokens';

export default consolePage({ path: '/admin/tokens', permission: 'administer' }, async ({ services }) => (
  <TokensView tokens={await listTokens(services)} />
));
