// Which cycles a migration takes, and where to. The preview and the migration itself both go by this.
import sql, { raw } from 'sql-template-tag';
import { Refusal } from '../auth/refusal';
import { type Migration, migrationOf, renamed } from '../engine/migration';
import { didYouMean } from '../engine/suggest';
import type { Definition, Snapshot } from '../engine/types';
import { select } from '../queries/select';
import type { Services } from '../runtime/services';
import type { StoredDefinition } from '../store/catalogue';
import { BEFORE_ALL_IDS, historiesOf, type PastEvent } from './histories';
import { needsRecall, recall } from './recall';
import { inFlight, type Run, versionsOf } from './versions';

export interface MigrationRequest {
  process: string;
  /** By default every version before `to`. */
  from?: number[];
  /** By default the current version. */
  to?: number;
  /** A state that is not named here keeps its name. */
  states?: Record<string, string>;
}

export interface Candidate {
  id: string;
  seq: number;
  snapshot: string;
  /** Only where the new version keeps other things of the past than the old. */
  history?: PastEvent[];
}

const CYCLES_AT_ONCE = 500;

/** Refuses a state that is in none of the definitions on its side of the map. */
export function checkStateMap(states: Record<string, string>, from: Definition[], to: Definition): void {
  const sides = [
    ['old', Object.keys(states), from.flatMap((definition) => [...definition.states.keys()])],
    ['new', Object.values(states), [...to.states.keys()]],
  ] as const;
  for (const [side, named, known] of sides) {
    const unknown = named.find((state) => !known.includes(state));
    if (unknown !== undefined)
      throw new Refusal(400, `The ${side} definition has no state ${unknown}${didYouMean(unknown, known) || '.'}`);
  }
}

export class MigrationPlan {
  private constructor(
    private readonly services: Services,
    readonly from: StoredDefinition[],
    readonly to: StoredDefinition,
    readonly states: Record<string, string>,
  ) {}

  static async of(services: Services, request: MigrationRequest): Promise<MigrationPlan> {
    const { all, numbered } = await versionsOf(services, request.process);
    const to = numbered(request.to);
    const chosen = request.from?.map(numbered);
    const from = all
      .filter(({ id, version }) => chosen?.some((each) => each.id === id) ?? version < to.version)
      .reverse();
    if (from.some(({ id }) => id === to.id))
      throw new Refusal(400, `Version ${to.version} cannot be migrated to itself.`);
    const changes = Object.entries(request.states ?? {}).filter(([old, fresh]) => old !== fresh);
    const states = Object.fromEntries(changes.sort(([a], [b]) => a.localeCompare(b)));
    checkStateMap(
      states,
      from.map(({ definition }) => definition),
      to.definition,
    );
    return new MigrationPlan(services, from, to, states);
  }

  runs(): Promise<Run[]> {
    return inFlight(this.services, this.from);
  }

  targetOf(state: string): string | null {
    const target = renamed(this.states, state);
    return this.to.definition.states.has(target) ? target : null;
  }

  /** Why the cycle cannot move, if it cannot. */
  obstacle(stored: StoredDefinition, { state, cancelled, compensations = [] }: Snapshot): string | undefined {
    const { version, definition } = this.to;
    const target = this.targetOf(state);
    if (stored.definition.states.get(state)?.final) return 'It has ended';
    if (target === null) return `Version ${version} has no state ${state}`;
    const { during, after } = definition.compensation ?? {};
    if (cancelled) return target === during ? undefined : 'It is being undone, and must stay in the state for that';
    if (target === during || target === after) return `Only a cancellation leads to ${target}`;
    const awaiting = compensations.some(({ status }) => status === 'awaiting-approval');
    return awaiting && !during
      ? `Its cancellation awaits approval, and version ${version} has no compensation`
      : undefined;
  }

  /** The data of the event that moves it. */
  dataFor(stored: StoredDefinition, snapshot: Snapshot, history?: PastEvent[]): Migration {
    const { to } = this;
    const states = Object.keys(this.states).length > 0 ? this.states : undefined;
    const recalled = history && recall(to.definition, snapshot, history, states);
    return migrationOf(stored.definition, to.definition, snapshot, {
      from: stored.version,
      to: to.version,
      states,
      recalled,
    });
  }

  /** A run's cycles in batches. Their snapshots are left empty unless asked for. */
  async *batchesOf({ stored, state }: Run, snapshots: boolean): AsyncGenerator<Candidate[]> {
    const recalls = needsRecall(stored.definition, this.to.definition, this.states);
    for (let after: string | undefined = BEFORE_ALL_IDS; after; ) {
      // The row comparison and the order leave the planner no other index than the one by state.
      const cycles: Candidate[] = await select<Candidate>(
        this.services,
        sql`SELECT id, seq, ${raw(snapshots ? 'snapshot' : "''")} AS snapshot FROM cycle
            WHERE state = ${state} AND (definition_id, id) > (${stored.id}, ${after}::uuid) AND definition_id <= ${stored.id}
            ORDER BY definition_id, id LIMIT ${CYCLES_AT_ONCE}`,
      );
      const histories = recalls ? await historiesOf(this.services, cycles) : undefined;
      if (cycles.length > 0) yield cycles.map((cycle) => ({ ...cycle, history: histories?.get(cycle.id) }));
      after = cycles[CYCLES_AT_ONCE - 1]?.id;
    }
  }
}
