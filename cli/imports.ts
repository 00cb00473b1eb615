import type { Command } from 'commander';
import { isRefusal } from '../server/auth/refusal';
import type { Principal } from '../server/auth/roles';
import type { Services } from '../server/runtime/services';
import { COMMAND_LINE_ACTOR } from '../server/store/types';
import { blame, readInput } from './input';
import { withServices } from './shared';
import { lines } from './terminal';

/** Whoever can run commands on the data folder can do anything with it. */
export const COMMAND_LINE: Principal = { actorId: COMMAND_LINE_ACTOR, name: 'command line', role: 'admin' };

export async function importFile<Result>(
  command: Command,
  { path, limit }: { path: string; limit: number },
  take: (services: Services, bytes: Buffer) => Promise<Result>,
): Promise<Result> {
  const bytes = await readInput(path, limit).catch(blame(path));
  return withServices(command, (services) => take(services, bytes)).catch((cause: unknown) => {
    throw isRefusal(cause) ? new Error(lines(`${path}: ${cause.message}`.split('\n')), { cause }) : cause;
  });
}

export const describeIgnored = (columns: string[]): string[] =>
  columns.length > 0 ? [`Columns not read: ${columns.join(', ')}.`] : [];
