import sql, { type Sql } from 'sql-template-tag';
import { nextStep, phaseOf } from '../engine/decide';
import type { Definition, Snapshot } from '../engine/types';
import { figuresOf } from '../processes';
import type { CycleFigures } from '../processes/types';
import { restOfTest } from '../processes/vocabularies';
import type { Services } from '../runtime/services';
import { isOurs, ourIdentifiers } from './our-side';
import { select } from './select';
import { troubleOf } from './trouble';
import type { CycleSummary } from './views';

type CycleRow = Pick<
  CycleSummary,
  'id' | 'process' | 'key' | 'buyer' | 'supplier' | 'buyerName' | 'supplierName' | 'test' | 'state' | 'escalated'
> &
  Pick<LoadedCycle, 'failedDelivery'> & {
    qualifier: string;
    since: Date;
    deadline: Date | null;
    definitionId: number;
    seq: number;
    snapshot: string;
  };

export interface LoadedCycle {
  summary: CycleSummary;
  definition: Definition;
  snapshot: Snapshot;
  figures: CycleFigures | null;
  /** The last history row that the snapshot holds. */
  seq: number;
  /** One of its deliveries has given up. */
  failedDelivery: boolean;
}

/** Loads the cycles whose ids the query gives, newest first. */
export async function loadCycles(services: Services, ids: Sql): Promise<LoadedCycle[]> {
  const [rows, ours] = await Promise.all([
    select<CycleRow>(
      services,
      sql`SELECT c.id, c.process, c.key, c.qualifier, c.test, c.state, c.since, c.deadline, c.escalated, c.seq,
                 c.definition_id AS "definitionId", c.snapshot, b.identifier AS buyer, b.name AS "buyerName",
                 s.identifier AS supplier, s.name AS "supplierName",
                 EXISTS (SELECT FROM delivery WHERE cycle_id = c.id AND status = 'failed') AS "failedDelivery"
          FROM cycle c LEFT JOIN party b ON b.id = c.buyer_id LEFT JOIN party s ON s.id = c.supplier_id
          WHERE c.id = ANY(ARRAY(${ids})) ORDER BY c.id DESC`,
    ),
    ourIdentifiers(services),
  ]);
  const cycles: LoadedCycle[] = [];
  for (const row of rows) {
    const { definition } = await services.catalogue.byId(row.definitionId);
    cycles.push(describeCycle(row, definition, ours));
  }
  return cycles;
}

/** In the order of the ids. */
export async function cyclesById(services: Services, ids: string[]): Promise<LoadedCycle[]> {
  if (ids.length === 0) return [];
  const loaded = await loadCycles(services, sql`SELECT unnest(${ids}::uuid[])`);
  const byId = new Map(loaded.map((cycle) => [cycle.summary.id, cycle]));
  return ids.flatMap((id) => byId.get(id) ?? []);
}

export async function summariesOf(services: Services, rows: { id: string }[]): Promise<CycleSummary[]> {
  const ids = rows.map(({ id }) => id);
  return (await cyclesById(services, ids)).map(({ summary }) => summary);
}

function describeCycle(row: CycleRow, definition: Definition, ours: ReadonlySet<string>): LoadedCycle {
  const state = definition.states.get(row.state);
  if (!state) throw new Error(`Cycle ${row.id} is in the state ${row.state}, which its definition does not have.`);
  const snapshot: Snapshot = JSON.parse(row.snapshot);
  const figures = figuresOf(row.process, snapshot);
  const deadline = row.deadline?.toISOString() ?? null;
  const step = nextStep(definition, row.state) ?? (deadline && 'timeout');
  const [progress = null, frenchProgress = null] = figures?.progress ?? [];
  const summary: CycleSummary = {
    id: row.id,
    process: row.process,
    key: row.key,
    qualifier: row.qualifier || null,
    buyer: row.buyer,
    supplier: row.supplier,
    buyerName: row.buyerName,
    supplierName: row.supplierName,
    side: isOurs(ours, row.supplier) && !isOurs(ours, row.buyer) ? 'supplier' : 'buyer',
    test: row.test,
    state: row.state,
    phase: phaseOf(state),
    since: row.since.toISOString(),
    next: step && !state.final && !restOfTest(row) ? { step, deadline } : null,
    escalated: row.escalated,
    trouble: troubleOf(definition, snapshot, progress, 'en'),
    progress,
    french: { trouble: troubleOf(definition, snapshot, progress, 'fr'), progress: frenchProgress },
    amount: figures?.amount ?? null,
    currency: figures?.currency ?? null,
    nature: figures?.nature ?? null,
  };
  return { summary, definition, snapshot, figures, seq: row.seq, failedDelivery: row.failedDelivery };
}
