import { type Command, Option } from 'commander';
import type { AuditEntry } from '../server/auth/audit';
import { ROLES } from '../server/auth/roles';
import type { Services } from '../server/runtime/services';
import { COMMAND_LINE_ACTOR } from '../server/store/types';
import { withServices } from './shared';

export function roleOption(): Option {
  return new Option('--role <role>', 'what it may do').choices(ROLES).makeOptionMandatory();
}

/** Changes who may do what, on the record. */
export function changeAccess<Result>(
  command: Command,
  entry: AuditEntry,
  change: (services: Services) => Promise<Result>,
): Promise<Result> {
  return withServices(command, async (services) => {
    const { audit } = await import('../server/auth/audit');
    const result = await change(services);
    await audit(services, { actorId: COMMAND_LINE_ACTOR }, entry);
    return result;
  });
}
