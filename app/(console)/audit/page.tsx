import { z } from 'zod';
import { consolePage, PAGE_SIZE, snapshot } from '@/app/console-page';
import { AuditView } from '@/components/audit/audit-view';
import { href } from '@/components/url';
import { auditQuery } from '@/server/api/admin';
import { auditChoices, listAudit } from '@/server/queries/audit';

const filters = z.object(auditQuery).omit({ limit: true });

export default consolePage({ path: '/audit', permission: 'audit', filters }, async ({ services, filters }) => {
  const query = { ...filters, limit: PAGE_SIZE };
  const [page, choices] = await Promise.all([listAudit(services, query), auditChoices(services)]);
  return <AuditView snapshot={snapshot(href('/audit', query), page)} filters={filters} {...choices} />;
});
