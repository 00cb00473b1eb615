import { type Command, Option } from 'commander';
import type { Principal, Role } from '../server/auth/roles';
import type * as access from '../server/operations/access';
import type { Services } from '../server/runtime/services';
import { COMMAND_LINE_ACTOR } from '../server/store/types';
import { withServices } from './shared';

export function roleOption(roles: readonly Role[]): Option {
  return new Option('--role <role>', 'what it may do').choices(roles).makeOptionMandatory();
}

const COMMAND_LINE: Principal = { actorId: COMMAND_LINE_ACTOR, name: 'command line', role: 'admin' };

/** Changes who may do what, on the record. The operations are loaded only when one is used. */
export function changeAccess<Input, Result>(
  command: Command,
  pick: (operations: typeof access) => (services: Services, principal: Principal, input: Input) => Promise<Result>,
  input: NoInfer<Input>,
): Promise<Result> {
  return withServices(command, async (services) =>
    pick(await import('../server/operations/access'))(services, COMMAND_LINE, input),
  );
}
