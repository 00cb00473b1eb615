import { decide } from '../engine/decide';
import { writeOutcome } from '../engine/notation';
import { MIGRATE } from '../engine/reserved';
import { deadlinesOf, isPending, runningTimers } from '../engine/timers';
import type { Snapshot } from '../engine/types';
import type { Services } from '../runtime/services';
import { MigrationPlan, type MigrationRequest } from './migration-plan';
import type { Counted, MigrationPreview } from './views';

function count(list: Counted[], what: string): void {
  const known = list.find((each) => each.what === what);
  if (known) known.cycles++;
  else list.push({ what, cycles: 1 });
}

/** Decides each cycle's migration, and writes nothing. */
export async function previewMigration(services: Services, request: MigrationRequest): Promise<MigrationPreview> {
  const plan = await MigrationPlan.of(services, request);
  const { definition, version } = plan.to;
  const { during, after } = definition.compensation ?? {};
  const now = Date.now();
  const preview: MigrationPreview = {
    from: plan.from.map((stored) => stored.version),
    to: version,
    cycles: 0,
    states: [],
    targets: [...definition.states.keys()].filter((state) => state !== after || during === undefined),
    deadlinesMoved: 0,
    dueAtOnce: 0,
    firing: [],
    movingOn: [],
    staying: [],
  };

  for (const run of await plan.runs()) {
    const { stored, state, cycles } = run;
    const row = { version: stored.version, state, to: plan.targetOf(state), cycles, dueAtOnce: 0 };
    preview.states.push(row);
    if (row.to === null) continue;
    for await (const batch of plan.batchesOf(run, true)) {
      for (const { snapshot: text, history } of batch) {
        const before = JSON.parse(text) as Snapshot;
        const obstacle = plan.obstacle(stored, before);
        const decision = obstacle
          ? { changed: false as const, reason: obstacle }
          : decide(definition, before, { name: MIGRATE, at: now, data: plan.dataFor(stored, before, history) }, now);
        if (!decision.changed) {
          count(preview.staying, decision.reason);
          continue;
        }
        const { snapshot, deadline, dueAt } = decision;
        preview.cycles++;
        if (snapshot.state !== row.to) count(preview.movingOn, snapshot.state);
        if (deadline !== deadlinesOf(stored.definition, before).deadline) preview.deadlinesMoved++;
        if (dueAt === null || dueAt > now) continue;
        row.dueAtOnce++;
        preview.dueAtOnce++;
        const due = runningTimers(definition, snapshot).filter(
          (each) => each.instant <= now && isPending(snapshot, each),
        );
        for (const what of new Set(due.map(({ timer }) => writeOutcome(timer)))) count(preview.firing, what);
      }
    }
  }
  return preview;
}
