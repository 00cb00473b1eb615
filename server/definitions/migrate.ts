// Carries out a migration in batches. What is left to do is whatever is still on the old versions, so that anyone can
// take it up again, and two who do so at once move no cycle twice.
import { pMapIterable } from 'p-map';
import { MIGRATE } from '../engine/reserved';
import type { Services } from '../runtime/services';
import type { Cycle } from '../store/cycles';
import type { EventRequest } from '../store/types';
import { type Candidate, MigrationPlan } from './migration-plan';
import { cyclesIn } from './versions';

/** A migration that has committed nothing for this long is taken for abandoned. */
export const LEASE = "clock_timestamp() + interval '10 seconds'";
/** Cycles that move on meanwhile are met by the next pass. */
const MOST_PASSES = 20;
const BATCHES_AT_ONCE = 2;

interface Job {
  id: number;
  actorId: number;
  plan: MigrationPlan;
}

async function moveBatch({ store }: Services, { id, actorId, plan }: Job, batch: Candidate[]) {
  const now = Date.now();
  const overtaken = new Set<string>();
  const requests = batch.map(({ id: cycleId, seq, history }): EventRequest => {
    function dataFor(cycle: Cycle) {
      const { stored, snapshot } = cycle;
      // A history that was read before the lock may lack the latest event.
      if (history && cycle.seq !== seq) overtaken.add(cycleId);
      if (overtaken.has(cycleId) || !plan.from.some((each) => each.id === stored.id)) return undefined;
      return plan.obstacle(stored, snapshot) ? undefined : plan.dataFor(stored, snapshot, history);
    }
    const event = { name: MIGRATE, at: now };
    return {
      actorId,
      receivedAt: now,
      target: { cycle: cycleId },
      trusted: true,
      event,
      migration: { to: plan.to, dataFor },
    };
  });
  return store.transaction(async (transaction) => {
    const results = await store.applyWithin(transaction, requests);
    const moved = results.filter(({ status }) => status === 'applied').length;
    transaction.send(`update cycle_migration set moved = moved + $2, leased_until = ${LEASE} where id = $1`, [
      id,
      moved,
    ]);
    return { moved, stayed: batch.length - moved - overtaken.size };
  });
}

/** Runs until the migration is done or `signal` aborts. `report` is told of the cycles that each batch has moved. */
export async function runMigration(
  services: Services,
  id: number,
  { signal, report }: { signal?: AbortSignal; report?(moved: number): void } = {},
): Promise<void> {
  const { db, prisma } = services;
  const { process, fromVersions, toVersion, states, actorId } = await prisma.cycleMigration.findUniqueOrThrow({
    where: { id },
  });
  const plan = await MigrationPlan.of(services, {
    process,
    from: fromVersions,
    to: toVersion,
    states: JSON.parse(states),
  });
  let runs = await plan.runs();
  async function* batches() {
    for (const run of runs) {
      for await (const batch of plan.batchesOf(run, false)) {
        if (signal?.aborted) return;
        yield batch;
      }
    }
  }

  for (let pass = 0; pass < MOST_PASSES; pass++) {
    let stayed = 0;
    const move = (batch: Candidate[]) => moveBatch(services, { id, actorId, plan }, batch);
    for await (const result of pMapIterable(batches(), move, { concurrency: BATCHES_AT_ONCE })) {
      stayed += result.stayed;
      report?.(result.moved);
    }
    if (signal?.aborted) {
      await db.query('UPDATE cycle_migration SET leased_until = now() WHERE id = $1', [id]);
      return;
    }
    runs = await plan.runs();
    if (cyclesIn(runs) === 0 || (pass > 0 && cyclesIn(runs) <= stayed)) break;
  }
  await db.query('UPDATE cycle_migration SET stayed = $2, finished_at = now() WHERE id = $1', [id, cyclesIn(runs)]);
}

/** Takes up a migration that its starter has left, if there is one. */
export async function resumeMigration(services: Services, signal: AbortSignal): Promise<void> {
  const { rows } = await services.db.query<{ id: number }>(
    `UPDATE cycle_migration SET leased_until = ${LEASE}
     WHERE finished_at IS NULL AND leased_until <= now() RETURNING id`,
  );
  for (const { id } of rows) await runMigration(services, id, { signal });
}
