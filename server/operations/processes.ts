import { Refusal } from '../auth/refusal';
import { LEASE } from '../definitions/migrate';
import { MigrationPlan, type MigrationRequest } from '../definitions/migration-plan';
import { cyclesIn, versionsOf } from '../definitions/versions';
import { builtInOffer } from '../runtime/definitions';
import { LOCKS, lock } from '../store/locks';
import { operation } from './operation';

const onProcess = {
  permission: 'administer',
  kind: 'process',
  subject: ({ process }: { process: string }) => process,
  reason: ({ reason }: { reason: string }) => reason,
} as const;

const UNDER_WAY = `select id, from_versions = $2 and to_version = $3 and states = $4 as same
  from cycle_migration where process = $1 and finished_at is null`;
const START = `insert into cycle_migration (process, from_versions, to_version, states, actor_id, reason, total, leased_until)
  values ($1, $2, $3, $4, $5, $6, $7, ${LEASE}) returning id`;

function inShort({ from, to, states = {} }: MigrationRequest): string {
  const renames = Object.entries(states).map(([old, fresh]) => `, ${old} → ${fresh}`);
  return `${from?.map((version) => `v${version}`).join(', ') ?? 'earlier versions'} → ${to ? `v${to}` : 'current'}${renames.join('')}`;
}

/** Gives the migration's id, for `runMigration`. Asking again for one that is under way gives that one. */
export const startMigration = operation<MigrationRequest & { reason: string }, number>(
  { ...onProcess, action: 'migrate cycles', detail: inShort },
  async (services, { actorId }, request) => {
    const { transaction } = services;
    const plan = await MigrationPlan.of(services, request);
    const { version } = plan.to;
    const runs = await plan.runs();
    const identity = [request.process, plan.from.map((stored) => stored.version), version, JSON.stringify(plan.states)];
    lock(transaction, LOCKS.definitions);
    const [underWay] = (await transaction.query<{ id: number; same: boolean }>(UNDER_WAY, identity)).rows;
    if (underWay?.same) return underWay.id;
    if (underWay) throw new Refusal(409, `Another migration of ${request.process} is under way. Let it end first.`);

    const unmapped = [...new Set(runs.flatMap(({ state }) => (plan.targetOf(state) === null ? state : [])))];
    if (unmapped.length > 0) {
      const cause = `Version ${version} has no state ${unmapped.join(', ')}, where cycles are`;
      throw new Refusal(409, `${cause}. Say which state each becomes.`, { unmapped });
    }
    if (runs.length === 0) throw new Refusal(409, `There is no cycle in flight to move to version ${version}.`);
    const { rows } = await transaction.query<{ id: number }>(START, [
      ...identity,
      actorId,
      request.reason,
      cyclesIn(runs),
    ]);
    return rows[0]?.id ?? 0;
  },
);

/** Makes the built-in definition the current version again, once the file that replaced it is gone. */
export const restoreBuiltIn = operation<{ process: string; reason: string }>(
  { ...onProcess, action: 'restore built-in definition', after: ({ catalogue }) => catalogue.refresh() },
  async (services, _principal, { process }) => {
    const { current } = await versionsOf(services, process);
    const offer = builtInOffer(process);
    const file = services.definitions.fileOf(process);
    if (!offer) throw new Refusal(409, `${process} is not a built-in process.`);
    if (file) throw new Refusal(409, `${file} replaces the built-in definition. Remove that file first.`);
    if (!current.fromFile) throw new Refusal(409, `${process} already has its built-in definition.`);
    services.catalogue.addWithin(services.transaction, offer);
  },
);

/** Lets a user's process start no more cycles, once its file is gone. Those in flight run to their end. */
export const retireProcess = operation<{ process: string; reason: string }>(
  { ...onProcess, action: 'retire process', after: ({ catalogue }) => catalogue.refresh() },
  async (services, _principal, { process }) => {
    const { current } = await versionsOf(services, process);
    const file = services.definitions.fileOf(process);
    if (builtInOffer(process)) throw new Refusal(409, `${process} is a built-in process, and cannot be retired.`);
    if (file) throw new Refusal(409, `${file} still defines ${process}. Remove that file first.`);
    if (services.catalogue.isRetired(current)) throw new Refusal(409, `${process} is retired already.`);
    services.catalogue.retireWithin(services.transaction, current);
  },
);
