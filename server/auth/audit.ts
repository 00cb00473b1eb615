import type { Services } from '../runtime/services';
import type { Principal } from './roles';

export interface AuditEntry {
  action: string;
  subject: string;
  reason?: string;
}

export async function audit(
  services: Services,
  { actorId }: Pick<Principal, 'actorId'>,
  { action, subject, reason }: AuditEntry,
): Promise<void> {
  await services.prisma.audit.create({ data: { actorId, action, subject, reason } });
}
